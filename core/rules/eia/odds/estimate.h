#pragma once

#include "core/rules/eia/odds/odds.h"

namespace adjutant::eia {

/// Plays the day out with seeded dice until every chance is within estimateMargin.
Result<DayOdds> estimateOdds(const Day& day, const DayState& from, OddsOptions options);

} // namespace adjutant::eia
