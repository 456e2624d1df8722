#pragma once

#include "core/charts/chart.h"

namespace adjutant {

/// The options of a chart, as the command line takes them.
std::vector<OptionSpec> optionsOf(const Chart& chart);
/// Whether the input names units or entries.
bool needsGame(const Input& input);

/// Changes in `request` what the options name, and fills in from the units that they pick.
/// A new request starts blank; an amendment starts from the entry's own.
Result<Request> applyOptions(const ChartSet& charts, const UnitList& board, Request request,
                             const Options& options);

} // namespace adjutant
