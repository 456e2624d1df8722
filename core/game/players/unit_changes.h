#pragma once

#include "core/game/players/player_rolls.h"

namespace adjutant {

/// What a phone names in place of a chart. No chart's id has a space.
inline const ChartId unitChangesChart{"my units"};

/// With no umpire, a player changes their own units as they would roll for them.
const PlayerRolls& unitChanges();

/// A phrase of that seat's about one of its units or its side, as an entry from it.
Result<Entry> playersChangeEntry(const Game& game, const Seat& seat, const Figure& holder,
                                 std::string_view phrase, std::string_view reason);

} // namespace adjutant
