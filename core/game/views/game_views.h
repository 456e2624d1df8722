#pragma once

#include "core/game/game.h"
#include "core/view/game_view.h"

namespace adjutant {

/// With the latest `logLength` entries that the viewer may know of, and their reasons.
GameView viewForPhone(const Game& game, const Viewer& viewer, int logLength);
/// A spectator's, with the last result.
GameView viewForDisplay(const Game& game);

} // namespace adjutant
