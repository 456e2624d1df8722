#pragma once

#include "core/game/game.h"

namespace adjutant {

using Amounts = std::vector<std::pair<StatId, int>>;

/// A unit that is yet to be made, like the one that gives to it.
struct NewUnit {
    std::string name;
    /// See Detachment::sort.
    std::string sort;
};

/// Moves numbers from one unit to another of its side, with no loss. A unit that is lost without
/// them leaves the board.
Result<Entry> transferEntry(const Game& game, UnitId from, const std::variant<UnitId, NewUnit>& to,
                            const Amounts& amounts, std::string_view reason);
/// Moves all of its strength, and takes it off the board.
Result<Entry> mergeEntry(const Game& game, UnitId from, UnitId into, std::string_view reason);
/// A name means a unit of the giver's side before it means any other.
Result<UnitId> pickReceiver(const Game& game, UnitId from, const std::string& typed);

} // namespace adjutant
