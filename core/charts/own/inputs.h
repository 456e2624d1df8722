#pragma once

#include "core/charts/chart.h"
#include "core/charts/own/definition.h"
#include "core/charts/own/targets.h"

namespace adjutant::own {

/// What the panel, the phones and the command line ask for a roll on the chart. Null stands for
/// plain dice. The inputs point into the definition.
ChartFacts factsOf(const Definition* chart);

} // namespace adjutant::own
