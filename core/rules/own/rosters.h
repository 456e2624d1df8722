#pragma once

#include "core/game/rosters.h"

namespace adjutant::own {

/// Orders of battle that have a column for any stat.
const Rosters& rosters();
/// The headings of an order of battle that name no usual column and no stat, as rows for the table
/// of stats. Each kind is guessed from the cells below.
Result<Table> proposeStats(const Rulebook& book, std::string_view bytes);

} // namespace adjutant::own
