#include "app/cli/rulings.h"

#include "core/base/json.h"
#include "core/base/numbers.h"
#include "core/charts/options.h"
#include "core/charts/own/play/chain_odds.h"
#include "core/charts/own/table_chart.h"
#include "core/charts/participants.h"
#include "core/game/rolls/chains.h"
#include "core/game/rolls/rulings.h"
#include "core/session/rule_sets.h"

namespace adjutant::cli {

namespace {

Result<Request> requestFrom(const Game& game, const Request& blank, const Options& options) {
    ADJ_TRY(const Request request, onPresentCharts(game, blank));
    ADJ_TRY(Request read, applyOptions(chartsFor(game, request), game.board(), request, options));
    if (read.isPublic && read.participants != Participants{}) {
        return badInput(
            "--public is for a roll that names no unit; under fog a unit's roll is its side's");
    }
    return read;
}

Result<> printChartOdds(const Call& call, const Game& game, const Request& request) {
    const Chart& chart = *request.chart;
    const ChartSet& charts = chartsFor(game, request);
    ADJ_TRY(auto chances, odds(charts, request));
    if (chart.facts().oddsOrder == OddsOrder::LikeliestFirst) {
        std::ranges::stable_sort(chances, std::greater(), &Chance<Outcome>::probability);
    }
    Json json = Json::array();
    Strings lines{actionText(charts, request, {})};
    for (const auto& [outcome, probability] : chances) {
        json.push_back({{"result", chart.jsonInOdds(outcome)}, {"probability", probability}});
        const Verdict said = verdictOn(charts, request, outcome);
        lines.push_back(fmt::format("{:>9}  {}", finePercentText(probability, chances.size() > 1),
                                    join({said.headline, said.detail}, "; ")));
    }
    if (const std::string summary = chart.oddsInSum(request, chances); !summary.empty()) {
        lines.resize(1);
        lines.push_back(summary);
    }
    const bool standIns = chart.oddsRestOnStandIns(charts, request, {});
    if (standIns) {
        lines.emplace_back("These odds rest on stand-ins.");
    }
    return call.print({{"odds", json}, {"rests_on_stand_ins", standIns}}, lines);
}

Result<> printChainOdds(const Call& call, const Game& game, const Request& request) {
    const own::Definition* chart = own::definitionOf(request);
    if (chart == nullptr) {
        return badInput("--through is for a chart of your own");
    }
    ADJ_TRY(const own::ChainOdds odds, own::chainOdds(*chart, request));
    Json json = Json::array();
    Strings lines{
        actionText(chartsFor(game, request), request, namesOf(game.board(), request.participants))};
    for (const auto& [changes, probability] : own::changesIn(odds)) {
        Json changed = Json::array();
        Strings said;
        for (const StatChange& change : changes) {
            const Stat& stat = chart->book->stats[chart->book->placeOf(change.figure.stat).value()];
            const std::string unit = game.board().unit(change.figure.unit)->name;
            changed.push_back({{"unit", unit},
                               {"stat", stat.name},
                               {"from", toJson(stat.written(change.was))},
                               {"to", toJson(stat.written(change.now))}});
            said.push_back(fmt::format("{}: {} {} → {}", unit, lowercase(stat.name),
                                       stat.text(change.was), stat.text(change.now)));
        }
        json.push_back({{"result", {{"changes", changed}}}, {"probability", probability}});
        lines.push_back(fmt::format("{:>9}  {}",
                                    finePercentText(probability, probability < 1 - 1e-12),
                                    nameOr(join(said, "; "), "no change")));
    }
    lines.push_back(odds.stopsAt.empty() ? ""
                                         : "The chain stops at " + listed(odds.stopsAt) +
                                               ", which needs a choice of yours.");
    const bool standIns = own::restsOnStandIns(odds);
    lines.emplace_back(standIns ? "These odds rest on stand-ins." : "");
    return call.print(
        {{"odds", json}, {"stops_at", odds.stopsAt}, {"rests_on_stand_ins", standIns}}, lines);
}

} // namespace

std::vector<OptionSpec> optionsToRoll(const Chart& chart) {
    auto options = optionsOf(chart);
    for (const OptionSpec& common :
         {diceOption, seedOption, oddsOption, chartsOption, gameOption}) {
        if (chart.input(common.name) == nullptr) {
            options.push_back(common);
        }
    }
    return options;
}

Result<> readDiceOptions(const Call& call, const ChartSet& charts, Request& request, Dice& dice) {
    const Options& options = call.options;
    if (options.has("total")) {
        if (options.has("dice") || options.has("more-dice") || options.has("seed") ||
            call.flag("odds")) {
            return badInput("--total takes the place of --dice, --seed and --odds");
        }
        dice.clear();
        return options.read("total", request.total.emplace());
    }
    if (!options.has("dice") && !options.has("more-dice")) {
        return {};
    }
    const auto handful = request.chart->handful(request);
    // How many dice a pool has is known only once the rest is settled.
    if (Request unrolled = request; handful && handful->kind == Handful::Kind::Pool) {
        unrolled.total.reset();
        ADJ_CHECK(resolve(charts, unrolled, {}));
    }
    auto read = [&]() -> Result<> {
        if (options.has("dice")) {
            ADJ_TRY(dice, readDice(request, call.argument("dice")));
            request.total.reset();
        }
        ADJ_TRY(const Dice more, readDice(request, call.argument("more-dice"), dice.size()));
        dice.insert(dice.end(), more.begin(), more.end());
        ADJ_CHECK(handful ? handful->checkCount(dice) : Result<>());
        return {};
    }();
    if (!read) {
        read.error().message += handful && handful->takesTotal() ? ", or use --total" : "";
        return read;
    }
    ADJ_CHECK(resolve(charts, request, dice));
    return {};
}

Result<> printRuling(const Call& call, const Game& game, EntryNumber number, bool kept) {
    const Ruled& ruled = *game.entry(number).ruling();
    Json result = ruled.request.chart->json(ruled.outcome);
    Strings next;
    if (ruled.request.chart->facts().isOwn) {
        result["then"] = Json::array();
        for (const Check& check : restOfChain(game, number)) {
            result["then"].push_back(
                {{"chart", check.summary.chart.text},
                 {"unit", check.demand.unit ? Json(check.summary.unit) : Json()}});
            next.push_back("Owed: " + check.summary.text);
        }
    }
    return printResult(call, game, number, result, kept, next);
}

Result<> rollOn(const Call& call, GameTarget& target, const Request& blank) {
    ADJ_TRY(const Roller seeded, rollerFor(call));
    for (const Input& each : blank.chart->facts().inputs) {
        if (needsGame(each) && call.options.has(each.name) && !target.isKept()) {
            return badInput("--{} needs --game", each.name);
        }
    }
    if (call.flag("odds") && !call.options.has("total")) {
        ADJ_TRY(const Request request, requestFrom(target.game(), blank, call.options));
        return (call.flag("through") ? printChainOdds : printChartOdds)(call, target.game(),
                                                                        request);
    }
    if (call.flag("through")) {
        return badInput("--through goes with --odds");
    }
    ADJ_TRY(const EntryNumber number, target.append([&](const Game& game) -> Result<Entry> {
        ADJ_TRY(Request request, requestFrom(game, blank, call.options));
        Dice dice;
        ADJ_CHECK(readDiceOptions(call, chartsFor(game, request), request, dice));
        if (Roller roller = seeded; !call.options.has("dice")) {
            ADJ_TRY(dice, rollRest(chartsFor(game, request), request, {}, roller));
        }
        return rulingEntry(game, request, dice);
    }));
    return printRuling(call, target.game(), number, target.isKept());
}

static CommandSpec commandFor(const RuleSet& rules, const Chart& chart) {
    return {rules.id() + " " + chart.id().text,
            chart.facts().title,
            {},
            optionsToRoll(chart),
            [&rules, &chart](const Call& call) -> Result<> {
                ADJ_TRY(GameTarget target, GameTarget::open(call, &rules));
                return rollOn(call, target, chart.blank());
            }};
}

Commands ruleSetChartCommands() {
    Commands commands;
    for (const RuleSet* rules : ruleSets()) {
        for (const Chart* chart : rules->charts()) {
            commands.push_back(commandFor(*rules, *chart));
        }
    }
    return commands;
}

} // namespace adjutant::cli
