#pragma once

#include "core/eia/units/campaign.h"

namespace adjutant::eia {

/// "5.5.6"
std::string ratingsText(const Commander& commander);
/// "13 inf · 3 cav", "18 ships", or a leader's ratings.
std::string strengthText(const Charts& charts, const Unit& unit);
/// The unit with a strength written as strengthText writes it. What is left out, it has none of.
/// checkUnit judges the numbers.
Result<Unit> withStrength(const Charts& charts, Unit unit, std::string_view typed);
/// "+2 PP"
std::string pointsText(int points);
/// "France +2, Austria -2"
std::string awardsText(const std::vector<Award>& awards);

} // namespace adjutant::eia
