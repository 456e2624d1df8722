#pragma once

#include "core/rules/republic/tables/charts.h"
#include "core/rules/republic/units/unit.h"
#include "core/view/card.h"

// Republic's stats, and the parts of a unit that hold them.
namespace adjutant::republic {

std::vector<Stat> statsOf(const Charts& charts);
/// Nothing for a stat that a unit of this kind lacks.
std::optional<StatValue> statOf(const Unit& unit, const StatId& stat);
/// Nothing for a stat that the order of battle does not give, or that play does not change.
std::optional<StatValue> startingStatOf(const Unit& unit, const StatId& stat);
void setStatOf(Unit& unit, const StatId& stat, const StatValue& value);
Result<> checkStatChange(const Unit& unit, const StatChange& change);
/// The numbers in which the two differ.
std::vector<StatId> numbersUnlike(const Condition& one, const Condition& other);

Chip chipOf(const Charts& charts, Morale morale);

} // namespace adjutant::republic
