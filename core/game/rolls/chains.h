#pragma once

// The rolls that the user's own charts call for.

#include "core/game/rolls/checks.h"

namespace adjutant {

/// The rolls that results have called for, the next first.
std::vector<Check> rollsCalledFor(const Game& game);
/// Those that the user's charts demand in this phase.
std::vector<Check> rollsOfPhase(const Game& game);
/// Of the former, those in this entry's chain.
std::vector<Check> restOfChain(const Game& game, EntryNumber number);
/// The look-ups that waited for this roll, each as an entry that follows it.
std::vector<Entry> lookUpsAfter(const Game& game, const Entry& roll);
/// What becomes of the later rolls of its chain once this amendment or void is logged: each is
/// played again with its own dice, or else is void.
std::vector<Entry> replayChain(const Game& game, const Entry& correction);

} // namespace adjutant
