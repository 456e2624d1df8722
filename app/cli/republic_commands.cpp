#include "app/cli/common.h"
#include "core/rules/republic/charts/list.h"
#include "core/rules/republic/rules.h"
#include "core/rules/republic/rulings/commands.h"
#include "core/rules/republic/rulings/options.h"

namespace adjutant::cli {
namespace {

using namespace republic;

Result<Request> requestFrom(const Game& game, const Chart& chart, const Options& options) {
    return applyOptions(chartsOf(game.charts()), boardOf(game), chart.blank(), options);
}

Result<> printChartOdds(const Call& call, const Game& game, const Chart& chart) {
    const Charts& charts = chartsOf(game.charts());
    ADJ_TRY(const Request request, requestFrom(game, chart, call.options));
    ADJ_TRY(auto chances, odds(charts, request));
    std::ranges::stable_sort(chances, std::greater(), &Chance<Outcome>::probability);
    Json json = Json::array();
    Strings lines{actionText(charts, request, {})};
    for (const auto& [outcome, probability] : chances) {
        json.push_back({{"result", chart.json(outcome)}, {"probability", probability}});
        const Verdict said = verdictOn(charts, request, outcome);
        lines.push_back(fmt::format("{:8.3f}%  {}", probability * 100,
                                    join({said.headline, said.detail}, "; ")));
    }
    const bool standIns = oddsRestOnStandIns(charts, request);
    if (standIns) {
        lines.emplace_back("These odds rest on stand-ins.");
    }
    return call.print({{"odds", json}, {"rests_on_stand_ins", standIns}}, lines);
}

Result<> resolveChart(const Call& call, const Chart& chart) {
    ADJ_TRY(const DiceSource source, diceFor(call, DieSize::D10));
    ADJ_TRY(GameTarget target, GameTarget::open(call, &rules()));
    for (const Input& each : chart.facts().inputs) {
        if (needsGame(each) && call.options.has(each.name) && !target.isKept()) {
            return badInput("--{} needs --game", each.name);
        }
    }
    if (call.flag("odds")) {
        return printChartOdds(call, target.game(), chart);
    }
    ADJ_TRY(const EntryNumber number, target.append([&](const Game& game) -> Result<Entry> {
        ADJ_TRY(const Request request, requestFrom(game, chart, call.options));
        Roller roller = source.roller;
        ADJ_TRY(const Dice dice, source.given
                                     ? Result<Dice>(*source.given)
                                     : rollRest(chartsOf(game.charts()), request, {}, roller));
        return rulingEntry(game, request, dice);
    }));
    const Outcome& outcome = ruledOf(target.game().entry(number))->outcome;
    return printResult(call, target.game(), number, chart.json(outcome), target.isKept());
}

} // namespace

Commands republicCommands() {
    Commands commands;
    for (const Chart* chart : allCharts()) {
        auto options = optionsOf(*chart);
        options.insert(options.end(),
                       {diceOption, seedOption, oddsOption, chartsOption, gameOption});
        commands.push_back({"republic " + chart->id().text,
                            chart->facts().title,
                            {},
                            options,
                            [chart](const Call& call) { return resolveChart(call, *chart); }});
    }
    return commands;
}

} // namespace adjutant::cli
