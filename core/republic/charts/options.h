#pragma once

#include "core/base/options.h"
#include "core/republic/play/board.h"

namespace adjutant::republic {

/// The options of a chart, as the command line takes them.
std::vector<OptionSpec> optionsOf(Chart chart);

/// Changes in `request` what the options name, and fills in from the units that they pick.
/// A new request starts as blankSituation; an amendment starts from the entry's own.
Result<Request> applyOptions(const Charts& charts, const Board& board, Request request,
                             const Options& options);

} // namespace adjutant::republic
