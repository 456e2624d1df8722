#pragma once

#include "core/game/game.h"
#include "core/game/rolls/checks.h"

namespace adjutant {

/// Takes a turn, a time, or in a campaign a month.
Result<Arrival> readDue(const Game& game, std::string_view typed);
/// "in turn 4", "at 12:40", "in March 1806"
std::string dueWords(const Game& game, const Arrival& due);
/// The note, to be owed from then on. With nothing typed it stays as it is.
Result<Entry> withDue(const Game& game, Entry note, std::string_view typed);
/// A note to the holder's side, whose additions are made as that turn begins.
Result<Entry> promiseEntry(const Game& game, std::vector<StatChange> additions,
                           std::string_view when, std::string_view reason);

/// The notes that have fallen due.
std::vector<Check> remindersOwed(const Game& game);
Result<Entry> strikeOffEntry(const Game& game, EntryNumber note);
/// What follows the draft of a change of phase. An addition that cannot be made stays owed.
std::vector<Entry> promisesKept(const Game& game, const Entry& nextPhase);

/// What follows the void of a promise that was kept, or of the change of phase that kept some.
std::vector<Entry> promisesTakenBack(const Game& game, EntryNumber voided);

} // namespace adjutant
