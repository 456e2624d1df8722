#include "core/game/rolls/game_charts.h"

#include "core/charts/own/table_chart.h"

namespace adjutant {

std::vector<const Chart*> inOrderOfPlay(const RuleSet& rules, const ChartSet& charts) {
    std::vector<ChartId> played;
    for (const Phase& phase : charts.phases) {
        played.insert(played.end(), phase.charts.begin(), phase.charts.end());
    }
    std::vector<const Chart*> ordered = rules.charts();
    std::ranges::stable_sort(
        ordered, {}, [&](const Chart* chart) { return std::ranges::find(played, chart->id()); });
    return ordered;
}

std::vector<const Chart*> everyChartOf(const Game& game) {
    std::vector<const Chart*> all = inOrderOfPlay(game.rules(), *game.charts());
    for (const auto& chart : game.charts()->ownCharts) {
        all.push_back(chart.get());
    }
    all.push_back(&own::plainDiceChart());
    return all;
}

std::vector<ChartName> chartNamesOf(const Game& game) {
    auto names = game.rules().chartNames();
    for (const Chart* chart : everyChartOf(game)) {
        if (chart->facts().isOwn) {
            names.push_back({chart->id(), chart->facts().title});
        }
    }
    return names;
}

const Chart* findChart(const Game& game, const ChartId& id) {
    for (const Chart* chart : game.rules().charts()) {
        if (chart->id() == id) {
            return chart;
        }
    }
    return id == plainDice ? &own::plainDiceChart() : own::findChart(*game.charts(), id);
}

Result<Request> requestNamed(const Game& game, std::string_view typed) {
    if (const Chart* chart = findChart(game, {std::string(typed)});
        chart != nullptr && chart->id() != plainDice) {
        return chart->blank();
    }
    if (const auto chart = own::pickChart(*game.charts(), typed)) {
        return (*chart)->blank();
    }
    if (DiceCode::looksLikeOne(typed)) {
        return own::plainDiceRequest(typed);
    }
    Strings ids;
    for (const ChartName& name : chartNamesOf(game)) {
        ids.push_back(name.id == plainDice ? "plain dice such as 2d6" : name.id.text);
    }
    return badInput("unknown chart {}; choose from {}", inQuotes(typed), join(ids));
}

Result<Request> onPresentCharts(const Game& game, Request request) {
    const Chart* chart =
        request.ownTables ? request.chart.get() : findChart(game, request.chart->id());
    if (chart == nullptr) {
        return badInput("the game no longer has the chart {}", request.chart->facts().title);
    }
    const bool isAnother = chart != request.chart.get();
    request.chart = chart->blank().chart;
    const ChartSet& charts = chartsFor(game, request);
    for (const Input& each : chart->facts().inputs) {
        if (const auto* modifiers = each.as<input::Modifiers>()) {
            chart->menuOf(charts, *modifiers).dropUnknown(modifiers->picks(request));
        }
        // A row or a column that the dice now find can no longer be given.
        if (isAnother && each.axis != Headings::Either && each.as<input::Words>() != nullptr) {
            ADJ_CHECK(each.read(charts, game.board(), {}, request));
        }
    }
    return request;
}

} // namespace adjutant
