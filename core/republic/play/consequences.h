#pragma once

#include "core/republic/play/board.h"

namespace adjutant::republic {

/// What an outcome does to the units in the request, as the board stands.
std::vector<Effect> consequences(const Charts& charts, const Board& board, const Ruled& ruled,
                                 Tracer tracer);

/// The shares that hold until the umpire says otherwise: each lead unit takes the cell's hits.
std::vector<Share> leadTakesAll(const Ruled& ruled);
/// Refuses shares that add up neither to the cell's hits on a side, nor to all that its first unit
/// took.
Result<> checkShares(const Ruled& ruled);

} // namespace adjutant::republic
