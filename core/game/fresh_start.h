#pragma once

#include "core/game/game.h"

namespace adjutant {

/// The game as a scenario to play again: its units at full strength, its charts and clock, and the
/// notes and fog that were there before play began.
Game freshStart(const Game& game);

} // namespace adjutant
