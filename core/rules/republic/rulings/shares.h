#pragma once

#include "core/rules/republic/charts/facets.h"
#include "core/rules/republic/play/consequences.h"

// How the hits on a side of several units fall, for a chart that is FoughtInRounds.
namespace adjutant::republic {

/// The shares that hold until the umpire says otherwise: each lead unit takes the cell's hits.
std::vector<Share> leadTakesAll(const Ruled& ruled);
/// Those of each side of several units whose hits the umpire has not yet shared out.
UnitIds unitsToShareAmong(const Ruled& ruled);
/// Refuses shares that do not add up to what they are shares of.
Result<> checkShares(const Ruled& ruled);

/// Games saved by 0.1.0 do not say what their shares are of, so that is read from their sums.
void settleOldShares(Ruled& ruled);

std::vector<ShareOffer> offersToShare(const Board& board, const Ruled& ruled);

/// Gives each unit of both sides its share, and its hits from the natural dice.
void strikeSides(const Ruled& ruled, Consequences& consequences);

} // namespace adjutant::republic
