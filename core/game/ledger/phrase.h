#pragma once

#include "core/game/game.h"

namespace adjutant {

/// A change to a unit, a side or the game, as it is typed on the board or a phone:
/// "-1", "+3 inf +1 cav", "12 inf", "3 inf to V Corps", "all to V Corps", "2 to new Pickets",
/// "3 inf to garrison Mantua", "+3 inf in March 1806", or a marker to put on or off.
/// A number with no name is of the holder's stat, or with none of its largest strength.
Result<Entry> phraseEntry(const Game& game, const Figure& holder, std::string_view typed,
                          std::string_view reason);

/// What can be typed for it.
std::string phraseHint(const Game& game, const Figure& holder);
/// What the draft would do, in the words of the log.
std::string draftText(const Game& game, const Entry& draft, const Viewer& viewer);
/// The markers that it can have, and whether each is on.
std::vector<std::pair<std::string, bool>> markersOf(const Game& game, const Figure& holder);

} // namespace adjutant
