#pragma once

#include "core/tables/chart_set.h"
#include "core/tables/import/sheet_parts.h"

namespace adjutant {

/// Adds the part's modifiers to a chart's table of them. One of the same name takes the new value.
Result<> addModifiers(Table& modifiers, const SheetPart& part, Strings& notices);
// These two change nothing if they fail.
Result<> addModifiers(Pack& pack, const ChartId& chart, const SheetPart& part, Strings& notices);
/// Gives the chart the part's meanings for its codes, in place of any that it had.
Result<> addMeanings(Pack& pack, const ChartId& chart, const SheetPart& part);
/// The words of a table's results.
Strings codesOf(const Table& table);

} // namespace adjutant
