#pragma once

#include "core/charts/own/rulebook.h"

namespace adjutant::own {

/// Reads the `when` column of a table of modifiers, if it has one.
void readConditions(Rulebook& book, const Table& modifiers, Faults& faults);
/// The chart has its dice and its axes already.
void readModifiers(Rulebook& book, Definition& chart, Pack& pack, Faults& faults);
/// Reports a cell of a column that older chart sets may have used for something else.
void passOver(const Rulebook& book, const CellRef& cell, const Error& error, Faults& faults);

} // namespace adjutant::own
