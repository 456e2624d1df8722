#pragma once

#include "core/rules/eia/play/story.h"

#include <map>

namespace adjutant::eia {

using DiceByPlace = std::map<DiePlace, Die>;

/// What was wrong about a battle as it began. What is not given stays.
struct Recast {
    std::optional<TerrainId> terrain;
    std::optional<bool> river;
    /// Of a campaign.
    Both<UnitIds> units;

    bool operator==(const Recast&) const = default;
};

/// A battle fought once more from one of its steps.
struct Replay {
    /// Amendments and voids, of which all but the first follow from it. None if nothing changes.
    std::vector<Entry> entries;
    /// In place of the entries: the battle at a die that it never had, and must have to go on.
    std::optional<Battle> stuck;
};

/// Takes the step `from` and all after it again, on the present charts, with their own dice and
/// choices but for `dice`. From the first step, the armies are those that the game then had. What
/// no longer happens is voided. Dice that are missing at the end of the battle in progress are
/// left to be rolled.
Result<Replay> replayBattle(const Game& game, EntryNumber from, const DiceByPlace& dice,
                            const Recast& recast = {});

/// To be logged together, in the game as it was replayed.
std::vector<Command> commandsOf(const Game& game, const Replay& replay);

} // namespace adjutant::eia
