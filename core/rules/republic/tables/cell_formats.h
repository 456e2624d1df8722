#pragma once

#include "core/rules/republic/tables/charts.h"

// The kinds of cell that several of Republic's tables have.
namespace adjutant::republic {

CellFormat<Inches> inchesCell();
/// Morale and base hits.
CellFormat<Hits> hitsCell();
CellFormat<Hits> moraleHitsCell();
/// A modifier, or a number that is no threshold.
CellFormat<int> numberCell();
/// A number that a roll must reach.
CellFormat<int> neededCell();
/// Takes any start of a reaction's name that fits only one: "W" for withdraw.
CellFormat<ReactionId> reactionCell(const Labels& labels, const Strings& reactions);

} // namespace adjutant::republic
