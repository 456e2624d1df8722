#pragma once

#include "core/game/players/player_rolls.h"

namespace adjutant {

/// The user's own charts, and plain dice.
const PlayerRolls& playersOwnCharts();

} // namespace adjutant
