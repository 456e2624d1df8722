#pragma once

#include "core/game/players/player_rolls.h"

namespace adjutant::republic {

const PlayerRolls& playerRolls();

} // namespace adjutant::republic
