#pragma once

#include "core/charts/own/rulebook.h"

namespace adjutant::own {

/// Adds the user's stats and types of unit to the rule set's stats, and names them all in the
/// vocabulary.
void readStats(Rulebook& book, const Pack& pack, Faults& faults);
/// A cell of an order of battle, or of the types: a number such as 4+ or -1, a word, or yes.
Result<int> readValue(const Stat& stat, std::string_view typed);

} // namespace adjutant::own
