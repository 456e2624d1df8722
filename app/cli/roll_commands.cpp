#include "app/cli/rulings.h"
#include "core/base/numbers.h"
#include "core/charts/own/import/guess.h"
#include "core/charts/own/proposal.h"
#include "core/charts/own/table_chart.h"
#include "core/game/import/sheet_import.h"
#include "core/rules/own/rules.h"
#include "core/session/rule_sets.h"
#include "core/tables/files/pack_files.h"
#include "core/tables/import/table_shapes.h"

namespace adjutant::cli {

namespace {

const std::vector<OptionSpec> tableOptions{
    {"throw", "For a file's table: its dice, in place of those guessed, such as 2d6"},
    {"rows", "For a file's table: roll, choice, up-to, at-least, odds, band or result"},
    {"columns", "The same for its columns"},
    {"table", "For a file of several tables: the one to roll on, by its title"}};

/// Without a game, the rules that the tables of --charts suit best.
Result<const RuleSet*> rulesFor(const Call& call) {
    if (!call.options.has("charts")) {
        return &own::rules();
    }
    ADJ_TRY(const Bundle bundle, readBundle(pathOf(call.argument("charts")), fileChoicesFor(call)));
    return rulesOfBundle(bundle, own::rules());
}

/// Numbers could be read either way, unless the one given is itself a heading.
Result<> settleScale(const Call& call, const std::string& noun, const Strings& headings,
                     std::optional<own::ScaleKind>& kind) {
    if (const auto typed = call.options.get(noun + "s")) {
        ADJ_TRY(kind, pickEnum<own::ScaleKind>(noun + "s", *typed));
    } else if (!kind && call.options.has(noun) &&
               std::ranges::count(headings, call.argument(noun)) == 0) {
        return badInput("the {0}s are numbers, so say how to read them: --{0}s up-to, as for "
                        "range, or --{0}s at-least, as for firepower",
                        noun);
    }
    kind = kind.value_or(own::ScaleKind::Choice);
    return {};
}

/// Leaves out all but the table to roll on, with its modifiers and its key.
Result<Piece*> pickTable(const Call& call, SheetImport& sheet) {
    // A list of values is also a table to look one up in.
    if (sheet.pieces.size() == 1 && call.options.has("row")) {
        sheet.pieces[0].part.kind = SheetPart::Kind::Table;
    }
    Strings names;
    for (const Piece& piece : sheet.pieces) {
        names.push_back(piece.isTable() ? piece.proposal.label : "");
    }
    const Strings tables = split(join(names, "\n"), "\n");
    if (tables.empty()) {
        return badInput("it holds modifiers or a key, and no table to roll on; put them under "
                        "their table, or in a chart set");
    }
    if (tables.size() > 1 && !call.options.has("table")) {
        return badInput("it holds {} tables; choose one with --table: {}", tables.size(),
                        join(tables));
    }
    ADJ_TRY(const std::string name,
            Labels().pick("table", call.options.get("table").value_or(tables[0]), tables));
    const std::size_t place = std::ranges::find(names, name) - names.begin();
    const auto isKey = [](const Piece& piece) { return piece.part.kind == SheetPart::Kind::Key; };
    const bool hasOneKey = std::ranges::count_if(sheet.pieces, isKey) == 1;
    for (Piece& piece : sheet.pieces) {
        piece.owner = hasOneKey && isKey(piece) ? place : piece.owner;
        if (&piece != &sheet.pieces[place] &&
            (piece.isTable() || piece.owner != decltype(piece.owner)(place))) {
            piece.part.kind = SheetPart::Kind::LeftOut;
        }
    }
    return &sheet.pieces[place];
}

/// The options answer what the window would ask.
Result<> answer(const Call& call, Piece& piece) {
    if (!piece.part.doubt.empty()) {
        return badInput("{}; part them with tabs or commas, or paste the table into the window and "
                        "join them there",
                        piece.part.doubt);
    }
    ADJ_TRY(const Table table, tableOf(piece.part.rows));
    own::Proposal& proposal = piece.proposal;
    const auto given = [&](const Strings& names) {
        return std::ranges::any_of(names, [&](const auto& name) { return call.options.has(name); });
    };
    piece.isConfirmed = given({"rows", "columns"});
    proposal.dice = call.options.get("throw").value_or(proposal.dice);
    if (own::holdsScores(table) && !given({"throw", "dice", "total", "seed", "odds"})) {
        proposal.columns = own::ScaleKind::Choice;
    }
    if (!proposal.doubtfulCorner.empty() && !given({"rows"})) {
        if (!given({"throw"}) && call.options.get("columns") != "roll") {
            return badInput("{} is no die, so say whether it is a roll, with --rows roll, or a "
                            "number to give, with --rows band",
                            inQuotes(proposal.doubtfulCorner));
        }
        proposal.rows =
            call.options.get("columns") == "roll" ? own::ScaleKind::Band : own::ScaleKind::Roll;
    }
    Strings across;
    std::ranges::transform(table.headings, std::back_inserter(across), &Cell::text);
    // Whichever way is said to be the roll, the other is not.
    if (call.options.get("rows") == "roll" && proposal.columns == own::ScaleKind::Roll) {
        proposal.columns.reset();
    } else if (call.options.get("columns") == "roll" && proposal.rows == own::ScaleKind::Roll) {
        proposal.rows.reset();
    }
    ADJ_CHECK(settleScale(call, "row", table.rowIds(), proposal.rows));
    ADJ_CHECK(settleScale(call, "column", across, proposal.columns));
    if (given({"throw"}) && !proposal.isRolled()) {
        return badInput("the chart has dice, but neither its rows nor its columns are the roll");
    }
    return proposal.lacksDice() ? badInput("the table does not tell its dice; name them in its "
                                           "corner, or give --throw 2d6")
                                : Result<>();
}

/// The game's charts, and the file's table as the last of them.
Result<ChartSetPtr> withTableFile(const Call& call, const Game& game, const Path& path) {
    const Pack& pack = game.charts()->pack;
    ADJ_TRY(const std::string bytes, readFile(path, largestWorkbook));
    ADJ_TRY(const Workbook book, readWorkbook(bytes, fileChoicesFor(call)));
    ADJ_TRY(SheetImport sheet,
            readSheets(game.rules(), pack, book, asWords(oneLine(textOf(path.stem())))));
    ADJ_TRY(Piece* const table, pickTable(call, sheet));
    table->id = textOf(path.stem());
    if (const auto answered = answer(call, *table); !answered) {
        Strings causes = table->part.notices;
        causes.insert(causes.begin(), answered.error().message);
        return badInput("{}", join(causes, " | "));
    }
    const ImportTrial trial = tryImport(game.rules(), pack, sheet);
    ADJ_CHECK(trial.whole());
    for (const Finding& finding : trial.findings) {
        for (const std::string& notice : finding.notices) {
            call.tell("notice", notice);
        }
    }
    return asStored(game.rules(), *trial.charts);
}

Result<Request> blankFor(const Call& call, const Game& game) {
    const std::string typed = call.argument("CHART");
    const auto chart = own::pickChart(*game.charts(), typed);
    std::error_code ignored;
    if (!chart && std::filesystem::is_regular_file(pathOf(typed), ignored)) {
        const auto charts = withTableFile(call, game, pathOf(typed));
        if (!charts) {
            return fail(charts.error().cause, "{}: {}", typed, charts.error().message);
        }
        Request request = (*charts)->ownCharts.back()->blank();
        request.ownTables = *charts;
        return request;
    }
    if (call.options.has("tab") && !call.options.has("charts")) {
        return badInput("--tab is for a workbook");
    }
    for (const OptionSpec& option : tableOptions) {
        if (call.options.has(option.name)) {
            return badInput("--{} is for a file that holds one table", option.name);
        }
    }
    if (!chart && DiceCode::looksLikeOne(typed)) {
        return own::plainDiceRequest(typed);
    }
    return chart.map(&Chart::blank);
}

Result<> roll(const Call& call) {

    ADJ_TRY(const RuleSet* rules,
            call.options.has("game") ? Result<const RuleSet*>(nullptr) : rulesFor(call));
    ADJ_TRY(GameTarget target, GameTarget::open(call, rules));
    ADJ_TRY(const Request blank, blankFor(call, target.game()));
    return rollOn(call, target, blank);
}

} // namespace

Commands rollCommands() {
    auto options = optionsToRoll(own::plainDiceChart());
    for (OptionSpec& option : options) {
        option.kind = option.name == "unit" ? OptionKind::Repeatable : option.kind;
    }
    options.push_back(totalOption);
    options.push_back(
        {"through", "With --odds: follow the rolls that it calls for, to what becomes of the units",
         OptionKind::Flag});
    options.insert(options.end(), tableOptions.begin(), tableOptions.end());

    return {{"roll",
             "Roll on a chart of your own, on a file's table, or plain dice such as 2d6",
             {"CHART"},
             options,
             roll}};
}

} // namespace adjutant::cli
