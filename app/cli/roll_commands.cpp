#include "app/cli/roll_commands.h"

#include "core/base/numbers.h"
#include "core/charts/own/proposal.h"
#include "core/charts/own/wording.h"
#include "core/game/rolls.h"
#include "core/rules/own/rules.h"
#include "core/session/rule_sets.h"
#include "core/tables/files/pack_files.h"

namespace adjutant::cli {

namespace {

const std::vector<OptionSpec> tableOptions{
    {"throw", "For a file's table: its dice, in place of those guessed, such as 2d6"},
    {"rows", "For a file's table: roll, choice, up-to, at-least or odds"},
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

struct Subject {
    ChartSetPtr charts;
    own::Query query;
};

Result<Subject> subjectOf(const Call& call, const Game& game) {
    const std::string typed = call.argument("CHART");
    const auto chart = own::pickChart(*game.charts(), typed);
    std::error_code ignored;
    if (!chart && std::filesystem::is_regular_file(pathOf(typed), ignored)) {
        const auto charts = withTableFile(call, game, pathOf(typed));
        if (!charts) {
            return fail(charts.error().cause, "{}: {}", typed, charts.error().message);
        }
        return Subject{*charts, {(*charts)->ownCharts.back()->id}};
    }
    for (const OptionSpec& option : tableOptions) {
        if (call.options.has(option.name)) {
            return badInput("--{} is for a file that holds one table", option.name);
        }
    }
    if (!chart && DiceCode::looksLikeOne(typed)) {
        ADJ_TRY(const DiceCode dice, DiceCode::parse(typed));
        return Subject{game.charts(), {own::plainDice, dice}};
    }
    return chart.map([&](const own::Chart* found) { return Subject{game.charts(), {found->id}}; });
}

Result<> readQuery(const Call& call, const Game& game, const ChartSet& charts, own::Query& query) {
    ADJ_CHECK(readQueryOptions(charts, call.options, query));
    if (const auto target = call.options.get("target")) {
        if (game.rules().targets() == nullptr) {
            return badInput("--target needs --game, with a game of Republic");
        }
        ADJ_TRY(query.target, game.rules().targets()->pick(game.board(), *target));
    }
    return {};
}

/// Leaves `thrown` as it is where neither --dice nor --total is given.
Result<> readDiceOptions(const Call& call, const own::Lookup& lookup, Throw& thrown) {
    if (call.options.has("total") &&
        (call.options.has("dice") || call.options.has("seed") || call.flag("odds"))) {
        return badInput("--total takes the place of --dice, --seed and --odds");
    }
    if (call.options.has("total")) {
        thrown = {.total = 0};
        return call.options.read("total", *thrown.total);
    }
    if (call.options.has("dice")) {
        if (!lookup.dice()) {
            return badInput("{} is a look-up, and takes no dice", lookup.chart()->label);
        }
        thrown = {};
        const auto dice = lookup.dice()->read(call.argument("dice"));
        if (!dice) {
            return badInput("{}{}", dice.error().message,
                            lookup.dice()->count() > 1 ? ", or use --total" : "");
        }
        thrown.dice = *dice;
    }
    return {};
}

Result<> printRollOdds(const Call& call, const Subject& subject, const own::Lookup& lookup) {
    Json json = Json::array();
    Strings lines{own::queryText(*subject.charts, subject.query)};
    for (const auto& [reading, probability] : lookup.odds()) {
        json.push_back({{"result", reading.row ? Json{{"text", toJson(reading.text)}}
                                               : own::resultJson(reading)},
                        {"probability", probability}});
        lines.push_back(fmt::format("{:8.3f}%  {}", probability * 100, own::readingText(reading)));
    }
    return call.print({{"odds", json}}, lines);
}

Result<> roll(const Call& call) {
    ADJ_TRY(Roller roller, rollerFor(call));
    ADJ_TRY(const RuleSet* rules,
            call.options.has("game") ? Result<const RuleSet*>(nullptr) : rulesFor(call));
    ADJ_TRY(GameTarget target, GameTarget::open(call, rules));
    ADJ_TRY(Subject subject, subjectOf(call, target.game()));
    ADJ_CHECK(readQuery(call, target.game(), *subject.charts, subject.query));
    ADJ_TRY(const own::Lookup lookup, own::Lookup::of(*subject.charts, subject.query));
    Throw thrown{lookup.dice() ? lookup.dice()->roll(roller) : Dice{}};
    ADJ_CHECK(readDiceOptions(call, lookup, thrown));
    if (call.flag("odds")) {
        return printRollOdds(call, subject, lookup);
    }
    const ChartSetPtr ofFile = subject.charts == target.game().charts() ? nullptr : subject.charts;
    ADJ_TRY(const EntryNumber number, target.append([&](const Game& game) {
        return tableRollEntry(game, subject.query, thrown, ofFile);
    }));
    return printResult(call, target.game(), number,
                       own::resultJson(target.game().entry(number).roll->reading), target.isKept());
}

} // namespace

std::vector<OptionSpec> rollOptions() {
    return {{"row", "A choice, a number, or two strengths such as 17:6"},
            {"column", "The same for the column"},
            {"with", "A modifier, or MODIFIER=COUNT; repeatable", OptionKind::Repeatable},
            {"target", "In a Republic game, the unit that takes a result of hits"},
            {"for", "A word on what the roll is for"},
            {"total", "What the dice add up to, in place of each die"}};
}

Result<> amendRoll(const Call& call, Session& session, EntryNumber number) {
    const auto amendment = [&](const Game& game) -> Result<Entry> {
        ADJ_TRY(PastRoll past, reopenRoll(game, number));
        ADJ_CHECK(readQuery(call, game, *past.charts, past.query));
        ADJ_TRY(const own::Lookup lookup, own::Lookup::of(*past.charts, past.query));
        ADJ_CHECK(readDiceOptions(call, lookup, past.thrown));
        return amendRollEntry(game, past, call.argument("reason"));
    };
    ADJ_TRY(const EntryNumber added, appendOrTell(session, amendment));
    return printResult(call, session.game(), added,
                       own::resultJson(session.game().entry(added).roll->reading), true);
}

Commands rollCommands() {
    auto options = rollOptions();
    options.insert(options.end(), tableOptions.begin(), tableOptions.end());
    options.insert(options.end(), {diceOption, seedOption, oddsOption, chartsOption, gameOption});
    return {{"roll",
             "Roll on a chart of your own, on a file's table, or plain dice such as 2d6",
             {"CHART"},
             options,
             roll}};
}

} // namespace adjutant::cli
