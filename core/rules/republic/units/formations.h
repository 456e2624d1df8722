#pragma once

#include "core/rules/republic/units/unit.h"

namespace adjutant::republic {

/// Gives each unit its label.
void tellApart(std::vector<Unit>& units);

/// The divisions that have troops in play.
std::vector<Division> divisionsOf(const std::vector<Unit>& units);
/// Every army, corps and division, each before those under it. See Profile::isUnder.
std::vector<Division> formationsOf(const std::vector<Unit>& units);
bool hasUnitsInSight(const std::vector<Unit>& units, const Division& division);
/// Those that a division's test goes by. The hidden count only where no troops are in sight, or the
/// test would tell of them.
std::vector<const Unit*> unitsThatTest(const std::vector<Unit>& units, const Division& division);
/// Its name, with its corps if its side has another division so called.
std::string labelOf(const std::vector<Unit>& units, const Division& formation);
/// "Union · I Corps · 1st Division"
std::string fullNameOf(const Division& formation);
UnitIds unitsUnder(const std::vector<Unit>& units, const Division& formation);

// These take a name with any of side, corps and division before it: "I Corps:1st Brigade".
Result<UnitId> pickUnit(const std::vector<Unit>& units, std::string_view typed);
/// Also by the name of one of its units.
Result<Division> pickDivision(const std::vector<Unit>& units, std::string_view typed);
Result<Division> pickFormation(const std::vector<Unit>& units, std::string_view typed);

} // namespace adjutant::republic
