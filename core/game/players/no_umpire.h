#pragma once

#include "core/game/game.h"

namespace adjutant {

/// Refuses what a game with no umpire does not allow: a change to another's units, a roll at the
/// laptop that would show them, and the taking back of what not everybody has seen.
Result<> checkAllowed(const Game& game, const Entry& draft);
/// Whether everybody knows all of it.
bool isPublic(const Game& game, EntryNumber number);
/// Refuses a unit, a side or the game whose figures are not the seat's to change.
Result<> checkOwns(const Game& game, const Seat& seat, const Figure& holder);
/// Whether the unit, the side or the game has a figure that not everybody may know.
bool hasSecrets(const Game& game, const Figure& holder);
/// For whatever would show or change a unit at the laptop, in front of everybody.
Result<> checkHasUmpire(const Game& game);

/// A board with no units, and with the stats that everybody knows.
std::shared_ptr<const AbstractBoard> publicBoard(const Game& game);

} // namespace adjutant
