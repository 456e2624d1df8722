#pragma once

#include "core/game/game.h"

namespace adjutant {

/// The difference between the table before the game's last correction and after it, for every unit.
Card correctionCard(const Game& game, const Viewer& viewer);
/// Whether the laptop has logged nothing since a correction.
bool isJustCorrected(const Game& game);
/// The card of an amendment, with that difference in place of what its result alone would order.
Card asCorrected(Card card, const Game& game, EntryNumber amendment, const Viewer& viewer);

} // namespace adjutant
