#pragma once

#include "core/rules/eia/units/campaign.h"
#include "core/units/roster/roster_table.h"

namespace adjutant::eia {

inline constexpr std::size_t mostForces = 2000;

/// Units to join a campaign, and the political points that their powers bring.
struct Forces {
    /// Their ids count up from the one given to readForces.
    std::vector<Unit> units;
    std::vector<Award> points;
};

struct ForcesReading : RosterTable {
    Forces forces;
};

std::vector<RosterField> forcesFields(const Charts& charts);
/// A row with ratings is a leader, one with ships a fleet, and any other a corps.
ForcesReading readForces(const Charts& charts, std::string_view bytes,
                         const RosterChoices& choices = {}, const Campaign& present = {},
                         UnitId firstId = UnitId{1});
/// Whether the file has a column headed `power` and one of troops, as no other order of battle has.
bool holdsForces(const Charts& charts, std::string_view bytes, const FileChoices& choices);
std::string forcesCsv(const Charts& charts, const Forces& forces);

} // namespace adjutant::eia
