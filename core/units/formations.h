#pragma once

#include "core/units/unit_list.h"

namespace adjutant {

/// Gives each unit its name, from its bare name.
void tellApart(BoardUnits& units);

/// The divisions that have troops in play.
std::vector<Division> divisionsOf(const BoardUnits& units);
/// Every army, corps and division, each before those under it. See BoardUnit::isUnder.
std::vector<Division> formationsOf(const BoardUnits& units);
bool hasUnitsInSight(const BoardUnits& units, const Division& division);
/// Its name, with its corps if its side has another division so called.
std::string labelOf(const BoardUnits& units, const Division& formation);
/// "Union · I Corps · 1st Division"
std::string fullNameOf(const Division& formation);
UnitIds unitsUnder(const BoardUnits& units, const Division& formation);

// These take a name with any of side, corps and division before it: "I Corps:1st Brigade".
Result<UnitId> pickUnit(const BoardUnits& units, std::string_view typed);
/// Also by the name of one of its units.
Result<Division> pickDivision(const BoardUnits& units, std::string_view typed);
Result<Division> pickFormation(const BoardUnits& units, std::string_view typed);

} // namespace adjutant
