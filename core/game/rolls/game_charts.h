#pragma once

// The charts that a game can roll on.

#include "core/charts/chart.h"
#include "core/game/game.h"

namespace adjutant {

/// The rule set's, by the first phase that names each; those of no phase come last.
std::vector<const Chart*> inOrderOfPlay(const RuleSet& rules, const ChartSet& charts);
/// Those, then the user's own, and plain dice. They last until the game's charts change.
std::vector<const Chart*> everyChartOf(const Game& game);
std::vector<ChartName> chartNamesOf(const Game& game);
/// Null if the game has none.
const Chart* findChart(const Game& game, const ChartId& id);
/// A blank request, for a chart's id or label, or for dice such as "2d6".
Result<Request> requestNamed(const Game& game, std::string_view typed);

/// Those that the request is played on.
inline const ChartSet& chartsFor(const Game& game, const Request& request) {
    return request.ownTables ? *request.ownTables : *game.charts();
}

/// With its chart as the game now has it, and without the modifiers that this lacks.
Result<Request> onPresentCharts(const Game& game, Request request);

} // namespace adjutant
