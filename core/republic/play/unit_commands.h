#pragma once

#include "core/republic/play/board.h"
#include "core/republic/units/roster.h"

// Drafts of the entries that change the order of battle by hand.
namespace adjutant::republic {

/// The detail of a new game's set-up.
DetailPtr startingUnits(const std::vector<Profile>& profiles);

Result<Entry> joinEntry(const Game& game, const std::vector<RosterLine>& lines,
                        bool hidden = false);
Result<Entry> editUnitEntry(const Game& game, UnitId id, const RosterLine& line);
Result<Entry> setStateEntry(const Game& game, UnitId id,
                            const std::function<void(Condition&)>& change, std::string_view reason);
Result<Entry> removeUnitEntry(const Game& game, UnitId id);

} // namespace adjutant::republic
