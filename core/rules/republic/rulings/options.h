#pragma once

#include "core/rules/republic/charts/chart.h"
#include "core/rules/republic/play/board.h"

namespace adjutant::republic {

/// The options of a chart, as the command line takes them.
std::vector<OptionSpec> optionsOf(const Chart& chart);
/// Whether the input names units or entries.
bool needsGame(const Input& input);

/// Changes in `request` what the options name, and fills in from the units that they pick.
/// A new request starts blank; an amendment starts from the entry's own.
Result<Request> applyOptions(const Charts& charts, const Board& board, Request request,
                             const Options& options);

} // namespace adjutant::republic
