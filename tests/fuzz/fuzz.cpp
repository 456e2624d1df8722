#include "core/charts/bundle.h"
#include "core/charts/pack_edit.h"
#include "core/eia/play/commands.h"
#include "core/eia/rules.h"
#include "core/eia/units/army_text.h"
#include "core/game/commands.h"
#include "core/report/formats.h"
#include "core/republic/rules.h"
#include "core/republic/units/roster_file.h"
#include "core/session/rule_sets.h"

// libFuzzer's entry point for every parser; ADJUTANT_FUZZ names which. scripts/fuzz runs it.
namespace adjutant {
namespace {

const Game& sampleOf(const RuleSet& rules) {
    static std::map<const RuleSet*, Game> games;
    if (!games.contains(&rules)) {
        games.emplace(&rules, sampleGame(rules));
    }
    return games.at(&rules);
}

/// The text goes into a cell of every column, so every format reads it.
void fuzzCell(std::string_view text) {
    for (const RuleSet* rules : ruleSets()) {
        Pack pack = rules->builtInPack();
        for (const auto& [name, table] : rules->builtInPack().tables) {
            for (std::size_t column = table.keyColumns; column < table.headings.size(); ++column) {
                const std::size_t rows = name == "settings" ? table.rows.size() : 1;
                for (std::size_t row = 0; row < rows; ++row) {
                    pack.tables.at(name).rows[row][column] = Cell::fromMarked(text);
                }
            }
        }
        pack.tables.begin()->second.headings.back() = Cell::fromMarked(text);
        Faults faults;
        rules->compile(std::move(pack), faults);
    }
}

/// The first line names the file.
void fuzzPack(std::string_view raw) {
    const std::string bytes = decodeText(raw).value_or(DecodedText{}).text;
    const std::size_t end = std::min(bytes.find('\n'), bytes.size());
    const PackFiles files = parseBundle(bytes)
                                .map(&Bundle::files)
                                .value_or(PackFiles{{bytes.substr(0, end), bytes.substr(end)}});
    for (const RuleSet* rules : ruleSets()) {
        Faults faults;
        if (const auto charts = compileFiles(*rules, files, faults, Author::User)) {
            toHtml(chartSheet(*rules, charts));
        }
    }
}

void fuzzRoster(std::string_view bytes) {
    republic::readRoster(republic::chartsOf(sampleOf(republic::rules()).charts()), bytes);
}

/// A stored detail that reads must also fold, print and be played on from.
void fuzzEntry(std::string_view json) {
    for (const RuleSet* rules : ruleSets()) {
        const auto detail = rules->readDetail(json);
        if (!detail) {
            continue;
        }
        Game game = sampleOf(*rules);
        game.add({game.stamp({.kind = EntryKind::Ruling,
                              .dice = {{3}},
                              .detail = *detail,
                              .trace = StoredTrace(std::string(json))},
                             {})});
        if (const auto next =
                rules == &eia::rules() ? eia::rollEntry(game, {3}) : nextPhaseEntry(game)) {
            game.add({game.stamp(*next, {})});
        }
        viewOwed(game, Viewer::umpire());
        for (const Viewer& viewer : {Viewer::umpire(), Viewer::spectator()}) {
            toHtml(reportDocument(makeReport(game, {.viewer = viewer, .reasons = true}).value()));
        }
    }
}

/// A line each: an army, a corps and a column. What reads must also fight.
void fuzzArmy(std::string_view text) {
    Game game = sampleOf(eia::rules());
    const eia::Charts& charts = eia::chartsOf(game.charts());
    Strings lines = split(text, "\n");
    lines.resize(3);
    const auto column = eia::readColumn(charts, lines[2]);
    const auto plan = eia::readPairs(lines[0], eia::armyKeys()).and_then([&](const Options& words) {
        return eia::readArmy(
            charts, words,
            words.has("factors")
                ? std::vector<eia::Contingent>{}
                : eia::readCorps(charts, lines[1], 1).value_or(std::vector<eia::Contingent>{}),
            column ? std::vector{*column} : std::vector<eia::Column>{});
    });
    if (!plan) {
        return;
    }
    const eia::Ground ground{
        .rules = {eia::OptionalRule::Bombardment, eia::OptionalRule::CavalrySuperiority}};
    auto step = eia::beginEntry(
        game, {plan->army, eia::boardOf(game).armies().back()}, ground,
        {{{plan->flank > 0 ? eia::outflank : eia::ChitId{"assault"}, plan->flank}, {{"defend"}}}});
    for (; step; step = eia::rollEntry(game, {game.size() % 3 + 1})) {
        game.add({game.stamp(*step, {})});
    }
}

} // namespace
} // namespace adjutant

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace adjutant;
    static const std::map<std::string, void (*)(std::string_view)> parsers{{"cell", fuzzCell},
                                                                           {"pack", fuzzPack},
                                                                           {"roster", fuzzRoster},
                                                                           {"entry", fuzzEntry},
                                                                           {"army", fuzzArmy}};
    static const char* const chosen = std::getenv("ADJUTANT_FUZZ");
    parsers.at(chosen != nullptr ? chosen : "cell")({reinterpret_cast<const char*>(data), size});
    return 0;
}
