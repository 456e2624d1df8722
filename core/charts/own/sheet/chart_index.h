#pragma once

#include "core/charts/own/rulebook.h"

namespace adjutant::own {

/// Why a chart cannot have this id; empty if it can. `taken` are the rule set's charts and tables.
std::string objectionToId(const std::string& id, const Strings& taken);
/// Adds the charts of the pack's index, with their tables and modifiers.
void readCharts(Rulebook& book, Pack& pack, const Strings& taken, Faults& faults);

} // namespace adjutant::own
