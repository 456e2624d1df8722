#pragma once

#include "core/rules/republic/units/unit.h"
#include "core/units/formations.h"

namespace adjutant::republic {

BoardUnit asBoardUnit(const Unit& unit);
BoardUnits asBoardUnits(const std::vector<Unit>& units);
/// Gives each unit its label.
void relabel(std::vector<Unit>& units);
/// Those that a division's test goes by. The hidden count only where no troops are in sight, or the
/// test would tell of them.
std::vector<const Unit*> unitsThatTest(const std::vector<Unit>& units, const Division& division);

} // namespace adjutant::republic
