#pragma once

#include "core/game/player_rolls.h"

namespace adjutant::republic {

const PlayerRolls& playerRolls();

} // namespace adjutant::republic
