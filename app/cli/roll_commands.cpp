#include "app/cli/rulings.h"
#include "core/base/numbers.h"
#include "core/charts/own/proposal.h"
#include "core/charts/own/table_chart.h"
#include "core/rules/own/rules.h"
#include "core/session/rule_sets.h"
#include "core/tables/files/pack_files.h"

namespace adjutant::cli {

namespace {

const std::vector<OptionSpec> tableOptions{
    {"throw", "For a file's table: its dice, in place of those guessed, such as 2d6"},
    {"rows", "For a file's table: roll, choice, up-to, at-least, odds, band or result"},
    {"columns", "The same for its columns"}};

/// Without a game, the rules that the tables of --charts suit best.
Result<const RuleSet*> rulesFor(const Call& call) {
    const RuleSet* best = &own::rules();
    if (!call.options.has("charts")) {
        return best;
    }
    ADJ_TRY(const Bundle bundle, readBundle(pathOf(call.argument("charts")), encodingFor(call)));
    if (!bundle.rules.empty()) {
        return findRuleSet(bundle.rules);
    }
    const auto errorsUnder = [&](const RuleSet* rules) {
        Faults faults;
        compileFiles(*rules, bundle.files, faults, bundle.author);
        return std::ranges::count_if(faults, &Fault::isError);
    };
    const RuleSet* other = std::ranges::min(ruleSets(), {}, errorsUnder);
    return errorsUnder(other) < errorsUnder(best) ? other : best;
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
    return {};
}

/// The game's charts, and the file's table as the last of them.
Result<ChartSetPtr> withTableFile(const Call& call, const Game& game, const Path& path) {
    ADJ_TRY(const std::string bytes, readFile(path, largestPack));
    ADJ_TRY(const auto decoded, decodeText(bytes, encodingFor(call)));
    Strings notices = split(decoded.notice, "\n");
    ADJ_TRY(const Grid grid, readGrid(decoded.text, Author::User, notices));
    own::Proposal proposal = own::propose(grid, asWords(oneLine(textOf(path.stem()))));
    proposal.dice = call.options.get("throw").value_or(proposal.dice);
    Strings across;
    std::ranges::transform(grid.table.headings, std::back_inserter(across), &Cell::text);
    ADJ_CHECK(settleScale(call, "row", grid.table.rowIds(), proposal.rows));
    ADJ_CHECK(settleScale(call, "column", across, proposal.columns));
    if (proposal.lacksDice()) {
        return badInput(
            "the table does not tell its dice; name them in its corner, or give --throw 2d6");
    }
    const Pack& pack = game.charts()->pack;
    const ChartId id = own::freeId(pack, textOf(path.stem()), game.rules().takenIds());
    Faults faults;
    const ChartSetPtr charts =
        game.rules().compile(own::withChart(pack, id, proposal, grid.table), faults);
    ADJ_CHECK(firstError(faults));
    for (const Fault& fault : faults) {
        if (fault.where.table == id.text) {
            call.tell("warning", fault.message);
        }
    }
    for (const std::string& notice : notices) {
        call.tell("notice", notice);
    }
    return asStored(game.rules(), *charts);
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
