#pragma once

#include "core/rules/eia/units/campaign.h"

namespace adjutant::eia {

/// "5.5.6"
std::string ratingsText(const Commander& commander);
/// "13 inf · 3 cav", "18 ships", or a leader's ratings.
std::string strengthText(const Charts& charts, const Unit& unit);

/// The same for a table: infantry, cavalry, and the rest in words ("7 guard") and as a sum.
struct StrengthColumns {
    int infantry = 0;
    int cavalry = 0;
    int others = 0;
    std::string othersInWords;
};

StrengthColumns strengthColumns(const Charts& charts, Unit corps);

/// "83 factors · 18 ships"
std::string totalText(const std::vector<const Unit*>& units);

/// What becomes of the kinds of troops that a strength leaves out.
enum class Unnamed { Stay, Go };

/// The unit with a strength written as strengthText writes it. A number with a sign, as in
/// "+3 inf", is a change; a strength that starts with one leaves all other troops alone.
/// checkUnit judges the numbers.
Result<Unit> withStrength(const Charts& charts, Unit unit, std::string_view typed,
                          Unnamed others = Unnamed::Stay);
/// "16 inf" stands when an earlier battle is put right, and "-2 inf" carries through.
enum class Typed { Outright, AsChange };
Typed howTyped(std::string_view strength);

/// "+2 PP"
std::string pointsText(int points);
/// "France +2, Austria -2"
std::string awardsText(const std::vector<Award>& awards);

} // namespace adjutant::eia
