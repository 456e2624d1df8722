#include "app/cli/common.h"
#include "core/republic/charts/options.h"
#include "core/republic/play/commands.h"
#include "core/republic/rules.h"

namespace adjutant::cli {
namespace {

using namespace republic;

Result<Request> requestFrom(const Game& game, Chart chart, const Options& options) {
    return applyOptions(chartsOf(game.charts()), boardOf(game), {blankSituation(chart)}, options);
}

Result<> printChartOdds(const Call& call, const Game& game, Chart chart) {
    const Charts& charts = chartsOf(game.charts());
    ADJ_TRY(const Request request, requestFrom(game, chart, call.options));
    ADJ_TRY(auto chances, odds(charts, request.situation));
    std::ranges::stable_sort(chances, std::greater(), &Chance<Outcome>::probability);
    Json json = Json::array();
    Strings lines{actionText(charts, request.situation, {})};
    for (const auto& [outcome, probability] : chances) {
        json.push_back(
            {{"result", Json::parse(outcomeJson(outcome))}, {"probability", probability}});
        const Verdict said = verdictOn(charts, request.situation, outcome);
        lines.push_back(fmt::format("{:8.3f}%  {}", probability * 100,
                                    join({said.headline, said.detail}, "; ")));
    }
    const bool standIns = oddsRestOnStandIns(charts, request.situation);
    if (standIns) {
        lines.emplace_back("These odds rest on stand-ins (?).");
    }
    return call.print({{"odds", json}, {"rests_on_stand_ins", standIns}}, lines);
}

Result<> resolveChart(const Call& call, Chart chart) {
    ADJ_TRY(const DiceSource source, diceFor(call, DieSize::D10));
    ADJ_TRY(GameTarget target, GameTarget::open(call, rules()));
    for (const char* name :
         {"unit", "target", "tandem-target", "attacker", "defender", "near", "continue"}) {
        if (call.options.has(name) && !target.isKept()) {
            return badInput("--{} needs --game", name);
        }
    }
    if (call.flag("odds")) {
        return printChartOdds(call, target.game(), chart);
    }
    ADJ_TRY(const EntryNumber number, target.append([&](const Game& game) -> Result<Entry> {
        ADJ_TRY(const Request request, requestFrom(game, chart, call.options));
        Roller roller = source.roller;
        ADJ_TRY(const Dice dice,
                source.given ? Result<Dice>(*source.given)
                             : rollRest(chartsOf(game.charts()), request.situation, {}, roller));
        return rulingEntry(game, request, dice);
    }));
    const Outcome& outcome = ruledOf(target.game().entry(number))->outcome;
    return printResult(call, target.game(), number, Json::parse(outcomeJson(outcome)),
                       target.isKept());
}

} // namespace

Commands republicCommands() {
    Commands commands;
    for (const Chart chart : valuesOf<Chart>()) {
        auto options = optionsOf(chart);
        options.insert(
            options.end(),
            {diceOption,
             seedOption,
             {"odds", "Every result with its exact probability, and no roll", OptionKind::Flag},
             chartsOption,
             gameOption});
        commands.push_back(
            {"republic " + nameOf(chart), titleOf(chart), {}, options, [chart](const Call& call) {
                 return resolveChart(call, chart);
             }});
    }
    return commands;
}

} // namespace adjutant::cli
