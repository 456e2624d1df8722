#pragma once

#include "core/republic/tables/charts.h"

// The kinds of cell in Republic's tables.
namespace adjutant::republic {

CellFormat<Inches> inchesCell();
/// Morale and base hits.
CellFormat<Hits> hitsCell();
CellFormat<Hits> moraleHitsCell();
CellFormat<Threshold> thresholdCell();
CellFormat<RangeColumn> rangeHeading();
CellFormat<double> roughCostCell();
CellFormat<AssaultCell> assaultCell();
CellFormat<std::vector<ChartId>> chartListCell();
/// Takes any start of a reaction's name that fits only one: "W" for withdraw.
CellFormat<ReactionId> reactionCell(const Labels& labels, const Strings& reactions);
CellFormat<Allowance> allowanceCell(const Labels& labels, const Strings& movers);

} // namespace adjutant::republic
