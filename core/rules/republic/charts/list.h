#pragma once

#include "core/rules/republic/charts/chart.h"

namespace adjutant::republic {

const std::vector<const RepublicChart*>& allCharts();
/// Null for an id that no chart has.
const RepublicChart* findChart(const ChartId& id);

} // namespace adjutant::republic
