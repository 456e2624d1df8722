#pragma once

#include "core/game/game.h"
#include "core/view/shared_game.h"

// What passes between a game and the phones' server.
namespace adjutant {

/// A snapshot, which another thread may read.
SharedGamePtr sharedGame(const Game& game);
/// Any dice that the laptop rolls for it are the same each time that it runs.
Command commandFor(PlayersMove move);

} // namespace adjutant
