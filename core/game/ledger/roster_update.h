#pragma once

#include "core/game/game.h"
#include "core/game/rosters.h"

namespace adjutant {

struct RosterUpdate {
    Roster roster;
    /// The lines whose units the game has.
    std::set<int> known;
    /// A line for each unit or side whose figures would change.
    Strings changes;
};

/// Reads an order of battle in which the rows of units that exist change their figures, and the
/// others join. An empty cell changes nothing, and a number with a sign is added.
RosterUpdate readUpdate(const Game& game, std::string_view bytes, const RosterChoices& choices);

} // namespace adjutant
