#include "core/charts/own/lookup.h"
#include "core/charts/own/proposal.h"
#include "core/charts/own/table_chart.h"
#include "core/game/commands.h"
#include "core/game/import/sheet_import.h"
#include "core/game/players/player_rolls.h"
#include "core/game/views/report_maker.h"
#include "core/game/views/storyteller.h"
#include "core/game/views/unit_views.h"
#include "core/report/formats.h"
#include "core/report/printouts.h"
#include "core/rules/eia/play/commands.h"
#include "core/rules/eia/rules.h"
#include "core/rules/eia/units/army_text.h"
#include "core/rules/eia/units/forces_file.h"
#include "core/rules/eia/units/muster.h"
#include "core/rules/own/rules.h"
#include "core/rules/republic/rules.h"
#include "core/rules/republic/units/roster_file.h"
#include "core/session/rule_sets.h"
#include "core/tables/editing/pack_edit.h"
#include "core/tables/files/bundle.h"
#include "tests/support/sheet_fuzz.h"
#include "tests/support/workbooks.h"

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
                for (std::size_t row = 0; row < std::min(rows, table.rows.size()); ++row) {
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
            toHtml(chartSheet(quickReference(*rules, charts)));
        }
    }
}

/// A band that reads must read the same as it is shown.
void fuzzBand(std::string_view text) {
    if (const auto band = parseBand(text); band && parseBand(bandText(*band)) != band) {
        std::abort();
    }
    if (const auto bands = parseBands(text)) {
        firstClash(*bands);
    }
    if (const auto dice = DiceCode::parse(text); dice && DiceCode::parse(dice->text()) != *dice) {
        std::abort();
    }
}

/// A table that reads must also be stored, rolled on and printed, and go into the editor.
void fuzzTable(std::string_view raw) {
    const std::string text = decodeText(raw).value_or(DecodedText{}).text;
    const Pack& republic = sampleOf(republic::rules()).charts()->pack;
    Strings notices;
    for (const char* table : {"artillery", "assault", "drift", "panic"}) {
        static_cast<void>(withPasted(republic, republic::rules().shapes(), {table}, text, notices));
    }
    auto sheet = readWorkbook(raw).and_then([](const Workbook& book) {
        return readSheets(own::rules(), own::rules().builtInPack(), book);
    });
    if (!sheet) {
        return;
    }
    for (Piece& piece : sheet->pieces) {
        piece.proposal.columns = piece.proposal.columns.value_or(own::ScaleKind::UpTo);
    }
    const ChartSetPtr charts = tryImport(own::rules(), own::rules().builtInPack(), *sheet).charts;
    if (!charts || charts->ownCharts.empty()) {
        return;
    }
    if (const auto stored = asStored(own::rules(), *charts);
        !stored || (*stored)->pack != charts->pack) {
        std::abort();
    }
    toHtml(chartSheet(quickReference(own::rules(), charts)));
    const own::Definition& chart = *charts->ownCharts.front()->definition();
    const auto given = [](const own::Scale& scale) {
        return scale.kind == own::ScaleKind::Roll || scale.kind == own::ScaleKind::Result
                   ? ""
                   : scale.headings.back().value;
    };
    if (const auto lookup =
            own::Lookup::of(&chart, {{.row = given(chart.rows), .column = given(chart.columns)}})) {
        std::ignore = lookup->odds();
    }
}

/// A zip's checksums would stop nearly every input, so the text is also packed as each kind of
/// sheet.
void fuzzWorkbook(std::string_view bytes) {
    std::ignore = readWorkbook(bytes);
    std::ignore = readWorkbook("<table>" + std::string(bytes));
    for (const std::string& packed :
         {test::odsOf(std::string(bytes)), test::xlsxOf(std::string(bytes))}) {
        if (const auto book = readWorkbook(packed)) {
            std::ignore = partsOf(book->sheets.front());
        }
    }
}

void fuzzSheet(std::string_view text) {
    if (!test::trySheetText(std::string(text)).empty()) {
        std::abort();
    }
}

void fuzzRoster(std::string_view bytes) {
    eia::readForces(eia::chartsOf(sampleOf(eia::rules()).charts()), bytes);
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
            rules->storyteller().scoreboard(game, viewer);
            const ReportOptions options{.viewer = viewer, .reasons = true};
            const Report report = makeReport(game, options).value();
            toHtml(battleReport(report, storyOf(game, report, options)));
            toHtml(fullLog(report));
        }
    }
}

/// The body of a phone's roll, in each phase of a player's turn.
void fuzzRoll(std::string_view body) {
    static const std::vector<Game> phases = [] {
        std::vector<Game> games{sampleOf(republic::rules())};
        while (games.size() < 4) {
            games.push_back(games.back().with(nextPhaseEntry(games.back()).value()));
        }
        return games;
    }();
    const auto request = readRollRequest(body);
    const UnitView first = viewUnits(phases[0], Viewer::umpire()).front();
    for (const Game& game : request ? std::span(phases) : std::span<const Game>()) {
        const Seat seat{first.side, first.player};
        std::ignore = formFor(game, seat, *request);
        if (const auto entry = playerRollEntry(game, seat, *request, Roller(1))) {
            openingsFor(game.with(*entry), seat);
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
        game, {plan->army, eia::armyOf(eia::boardOf(game).campaign(), {UnitId{2}}).value()}, ground,
        {{{plan->flank > 0 ? eia::outflank : eia::ChitId{"assault"}, plan->flank}, {{"defend"}}}});
    for (; step; step = eia::rollEntry(game, {game.size() % 3 + 1})) {
        game.add({game.stamp(*step, {})});
    }
}

} // namespace
} // namespace adjutant

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace adjutant;
    static const std::map<std::string, void (*)(std::string_view)> parsers{
        {"cell", fuzzCell},     {"pack", fuzzPack},        {"band", fuzzBand}, {"table", fuzzTable},
        {"roster", fuzzRoster}, {"entry", fuzzEntry},      {"army", fuzzArmy}, {"roll", fuzzRoll},
        {"sheet", fuzzSheet},   {"workbook", fuzzWorkbook}};
    static const char* const chosen = std::getenv("ADJUTANT_FUZZ");
    parsers.at(chosen != nullptr ? chosen : "cell")({reinterpret_cast<const char*>(data), size});
    return 0;
}
