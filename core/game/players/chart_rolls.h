#pragma once

#include "core/game/players/player_rolls.h"

namespace adjutant {

/// The form and the roll of any chart.
const PlayerRolls& chartRolls();

} // namespace adjutant
