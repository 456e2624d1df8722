#pragma once

#include "core/rules/republic/charts/chart.h"

namespace adjutant::republic {

const std::vector<const Chart*>& allCharts();
/// Null for an id that no chart has.
const Chart* findChart(const ChartId& id);
/// By the first phase that names each; those of no phase come last.
std::vector<const Chart*> inOrderOfPlay(const Charts& charts);

} // namespace adjutant::republic
