#pragma once

#include "core/rules/eia/units/campaign.h"

namespace adjutant::eia {

// Units of a campaign that stand together for a battle. The first leader commands.
Result<Army> armyOf(const Campaign& campaign, const UnitIds& ids);
Result<Navy> navyOf(const Campaign& campaign, const UnitIds& ids);
/// For these units to march to `army`, from clear ground.
Result<Column> columnOf(const Charts& charts, const Campaign& campaign, const UnitIds& ids,
                        const Army& army);

/// With those of its columns.
UnitIds unitsOf(const Army& army);
/// Refuses a unit that is on both sides.
Result<> checkApart(const Campaign& campaign, const UnitIds& attacker, const UnitIds& defender);

} // namespace adjutant::eia
