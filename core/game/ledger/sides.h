#pragma once

#include "core/game/game.h"

namespace adjutant {

/// The one that was chosen, or else the usual one for its name, or else one that is free.
SideColours sideColours(const Game& game);

/// `order` and `colours` need not name every side.
Result<Entry> sidesEntry(const Game& game, const Strings& order, const SideColours& colours);

} // namespace adjutant
