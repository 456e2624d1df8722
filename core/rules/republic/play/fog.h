#pragma once

#include "core/game/views/unit_views.h"
#include "core/rules/republic/rulings/owed.h"

// What a viewer may know of Republic's units and entries.
namespace adjutant::republic {

Sight sightOf(const Game& game, const Viewer& viewer, const Unit& unit);

/// Nothing if the viewer may not know of the check.
std::optional<OwedCheck> viewCheck(const Game& game, const Viewer& viewer, const Check& check);
/// Who came on with this entry.
std::string arrivalsSeen(const Game& game, const Entry& entry, const Viewer& viewer);
std::optional<Description> describeFor(const Game& game, const Entry& entry, const Viewer& viewer);

} // namespace adjutant::republic
