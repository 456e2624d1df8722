#pragma once

#include "core/rules/eia/play/board.h"
#include "core/rules/eia/units/forces_file.h"
#include "core/rules/eia/units/muster.h"
#include "core/rules/eia/units/unit_text.h"

namespace adjutant::eia {

// Drafts of the entries of a campaign. None changes the game.

/// Undone entries count too, so that an id never comes to mean another unit.
UnitId nextUnitId(const Game& game);
ForcesReading readForces(const Game& game, std::string_view bytes, const RosterChoices& choices);

DetailPtr startingForces(const Forces& forces, std::vector<Army> armies = {});
Result<Entry> joinEntry(const ForcesReading& reading);
/// A new unit if its id is 0, and else in place of the one with its id.
Result<Entry> unitEntry(const Game& game, Unit unit, Typed strength = Typed::Outright);
Result<Entry> removeEntry(const Game& game, UnitId id);
/// `leader` is 0 for nobody.
Result<Entry> attachEntry(const Game& game, UnitId id, UnitId leader);
Result<Entry> pointsEntry(const Game& game, std::string_view power, int points,
                          std::string_view reason);

/// Each unit as it was first entered.
Forces forcesAtStart(const Game& game);
/// As they stand, without the corps and fleets that have nothing left.
Forces survivingForces(const Game& game);

} // namespace adjutant::eia
