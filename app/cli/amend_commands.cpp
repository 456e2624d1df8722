#include "app/cli/common.h"
#include "app/cli/eia/options.h"
#include "app/cli/rulings.h"
#include "core/charts/options.h"
#include "core/charts/own/table_chart.h"
#include "core/charts/ruling.h"
#include "core/game/commands.h"
#include "core/game/rolls/rulings.h"
#include "core/session/rule_sets.h"

namespace adjutant::cli {
namespace {

/// The options of every chart; which ones apply depends on the entry.
std::vector<OptionSpec> everyChartOption() {
    std::vector<const Chart*> charts;
    for (const RuleSet* rules : ruleSets()) {
        std::ranges::copy(rules->charts(), std::back_inserter(charts));
    }
    charts.push_back(&own::plainDiceChart());
    std::map<std::string, OptionSpec> all{{totalOption.name, totalOption}};
    for (const Chart* chart : charts) {
        for (const OptionSpec& option : optionsOf(*chart)) {
            all.emplace(option.name, option);
        }
    }
    all.at("unit").kind = all.at("target").kind = OptionKind::Repeatable;
    all.emplace("terrain", OptionSpec{"terrain", "Of a battle"});
    all.emplace("river",
                OptionSpec{"river", "Of a battle; --river=no takes it away", OptionKind::Flag});
    all.erase("continue");
    all.erase("dice");
    std::vector<OptionSpec> options;
    options.reserve(all.size());
    for (const auto& [name, option] : all) {
        options.push_back(option);
    }
    return options;
}

Result<Entry> amendRuling(const Call& call, const Game& game, EntryNumber number) {
    ADJ_TRY(Reopened past, reopen(game, number));
    const Chart& chart = *past.request.chart;
    for (const OptionSpec& option : everyChartOption()) {
        const bool fits = option.name == totalOption.name ? chart.handful(past.request).has_value()
                                                          : chart.input(option.name) != nullptr;
        if (call.options.has(option.name) && !fits) {
            return badInput("entry {} is on the {} chart, which has no --{}", toInt(number),
                            chart.id().text, option.name);
        }
    }
    const ChartSet& charts = chartsFor(game, past.request);
    ADJ_TRY(past.request, applyOptions(charts, *past.board, past.request, call.options));
    ADJ_CHECK(readDiceOptions(call, charts, past.request, past.dice));
    auto entry = amendEntry(game, past, call.argument("reason"));
    if (const auto ruling = resolve(charts, past.request, past.dice);
        !entry && ruling && ruling->needs) {
        entry.error().message +=
            "; add the missing dice with --more-dice, or give them all with --dice";
    }
    return entry;
}

Result<> amendBattle(const Call& call, Session& session) {
    const Strings ofBattle{"terrain", "river", "attacker-unit", "defender-unit"};
    for (const OptionSpec& option : everyChartOption()) {
        if (call.options.has(option.name) && std::ranges::count(ofBattle, option.name) == 0) {
            return badInput("a battle is amended with --dice, --{}; not with --{}",
                            join(ofBattle, ", --"), option.name);
        }
    }
    ADJ_TRY(const EntryNumber first, fightAgain(call, session));
    return printEntry(call, session.game(), first);
}

Result<> amend(const Call& call) {
    ADJ_TRY(const EntryNumber number, entryArgument(call));
    if (call.options.has("text")) {
        return appendAndPrint(call, [&](const Game& game) {
            return amendNoteEntry(game, number, call.argument("text"));
        });
    }
    ADJ_TRY(Session session, openGame(call));
    // A step of a battle has a chart's name, but is no ruling on one.
    if (const Game& game = session.game(); game.has(number) &&
                                           game.entry(number).ruling() == nullptr &&
                                           game.rules().battleRolls() != nullptr) {
        return amendBattle(call, session);
    }
    ADJ_TRY(const EntryNumber added, appendOrTell(session, [&](const Game& game) {
                return amendRuling(call, game, number);
            }));
    return printRuling(call, session.game(), added, true);
}

Result<> overrule(const Call& call) {
    ADJ_TRY(const EntryNumber number, entryArgument(call));
    return appendAndPrint(call, [&](const Game& game) {
        return overruleEntry(game, number, call.argument("RESULT"), call.argument("reason"));
    });
}

Result<> voidOne(const Call& call) {
    ADJ_TRY(const EntryNumber number, entryArgument(call));
    return appendAndPrint(
        call, [&](const Game& game) { return voidEntry(game, number, call.argument("reason")); });
}

} // namespace

Commands amendCommands() {
    auto options = everyChartOption();
    options.insert(options.end(), {{"dice", "All the dice, to correct a mistyped one"},
                                   {"more-dice", "Dice to follow the entry's own"},
                                   {"text", "New words for a note"},
                                   reasonOption});
    return {{"amend",
             "Resolve a past entry again with its own dice",
             {"GAME", "ENTRY"},
             options,
             amend},
            {"overrule",
             "Put another result in place of the chart's",
             {"GAME", "ENTRY", "RESULT"},
             {reasonOption},
             overrule},
            {"void", "Strike out a past entry", {"GAME", "ENTRY"}, {reasonOption}, voidOne}};
}

} // namespace adjutant::cli
