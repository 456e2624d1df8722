#pragma once

#include "core/game/players/player_rolls.h"

namespace adjutant::eia {

/// A commander gives their own die of the battle in progress.
const PlayerRolls& playerRolls();

} // namespace adjutant::eia
