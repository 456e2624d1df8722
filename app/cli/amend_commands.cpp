#include "app/cli/common.h"
#include "app/cli/eia/options.h"
#include "app/cli/roll_commands.h"
#include "core/game/commands.h"
#include "core/game/rolls.h"
#include "core/rules/eia/play/commands.h"
#include "core/rules/eia/rules.h"
#include "core/rules/republic/charts/list.h"
#include "core/rules/republic/rules.h"
#include "core/rules/republic/rulings/commands.h"
#include "core/rules/republic/rulings/options.h"
#include "core/rules/republic/rulings/ruling.h"

namespace adjutant::cli {
namespace {

using namespace republic;

/// The options of every chart; which ones apply depends on the entry.
std::vector<OptionSpec> everyChartOption() {
    std::map<std::string, OptionSpec> all;
    for (const Chart* chart : allCharts()) {
        for (const OptionSpec& option : optionsOf(*chart)) {
            all.emplace(option.name, option);
        }
    }
    for (const OptionSpec& option : rollOptions()) {
        all.emplace(option.name, option);
    }
    all.erase("continue");
    std::vector<OptionSpec> options;
    options.reserve(all.size());
    for (const auto& [name, option] : all) {
        options.push_back(option);
    }
    return options;
}

Result<Entry> amendRuling(const Call& call, const Game& game, EntryNumber number) {
    ADJ_CHECK(requireRules(game, rules()));
    ADJ_TRY(Reopened past, reopen(game, number));
    const Chart& chart = *past.request.chart;
    for (const OptionSpec& option : everyChartOption()) {
        if (call.options.has(option.name) && chart.input(option.name) == nullptr) {
            return badInput("entry {} is on the {} chart, which has no --{}", toInt(number),
                            chart.id().text, option.name);
        }
    }
    const Charts& charts = chartsOf(game.charts());
    ADJ_TRY(past.request, applyOptions(charts, *past.board, past.request, call.options));
    if (call.options.has("dice")) {
        ADJ_TRY(past.dice, parseDice(call.argument("dice"), DieSize::D10));
    }
    ADJ_TRY(const Dice more, parseDice(call.argument("more-dice"), DieSize::D10));
    past.dice.insert(past.dice.end(), more.begin(), more.end());
    if (call.options.has("dice") || !more.empty()) {
        ADJ_CHECK(resolve(charts, past.request, past.dice));
    }
    auto entry = amendEntry(game, past, call.argument("reason"));
    if (const auto ruling = resolve(charts, past.request, past.dice); ruling && ruling->needs) {
        entry.error().message +=
            "; add the missing dice with --more-dice, or give them all with --dice";
    }
    return entry;
}

Result<> amendBattle(const Call& call, Session& session, EntryNumber number) {
    for (const OptionSpec& option : everyChartOption()) {
        if (call.options.has(option.name)) {
            return badInput("a die of a battle is amended with --dice alone, not --{}",
                            option.name);
        }
    }
    if (!session.game().has(number) || session.game().entry(number).chart != eia::navalChart) {
        ADJ_TRY(const EntryNumber first, fightAgain(call, session));
        return printEntry(call, session.game(), first);
    }
    return appendAndPrint(call, session, [&](const Game& game) -> Result<Entry> {
        ADJ_TRY(Entry entry, amendNaval(call, game, number));
        ADJ_TRY(entry.text, checkedReason(call.argument("reason")));
        return entry;
    });
}

Result<> amend(const Call& call) {
    ADJ_TRY(const EntryNumber number, entryArgument(call));
    if (call.options.has("text")) {
        return appendAndPrint(call, [&](const Game& game) {
            return amendNoteEntry(game, number, call.argument("text"));
        });
    }
    ADJ_TRY(Session session, openGame(call));
    if (isRoll(session.game(), number) || !session.game().tracksUnits()) {
        auto others = everyChartOption();
        others.push_back({"more-dice"});
        for (const OptionSpec& option : others) {
            if (call.options.has(option.name) &&
                std::ranges::count(rollOptions(), option.name, &OptionSpec::name) == 0) {
                return badInput("entry {} is not on a chart that has --{}", toInt(number),
                                option.name);
            }
        }
        return amendRoll(call, session, number);
    }
    if (&session.game().rules() == &eia::rules()) {
        return amendBattle(call, session, number);
    }
    ADJ_TRY(const EntryNumber added, appendOrTell(session, [&](const Game& game) {
                return amendRuling(call, game, number);
            }));
    const Ruled& ruled = *ruledOf(session.game().entry(added));
    return printResult(call, session.game(), added, ruled.request.chart->json(ruled.outcome), true);
}

Result<> overrule(const Call& call) {
    ADJ_TRY(const EntryNumber number, entryArgument(call));
    return appendAndPrint(call, [&](const Game& game) -> Result<Entry> {
        if (isRoll(game, number) || !game.tracksUnits()) {
            return overruleRollEntry(game, number, call.argument("RESULT"),
                                     call.argument("reason"));
        }
        ADJ_CHECK(requireRules(game, rules()));
        ADJ_TRY(const Reopened past, reopen(game, number));
        ADJ_TRY(const Outcome outcome,
                readOutcome(chartsOf(game.charts()), past.request, call.argument("RESULT")));
        return overruleEntry(game, number, outcome, call.argument("reason"));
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
