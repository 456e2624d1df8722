#pragma once

#include "core/rules/eia/units/campaign.h"
#include "core/units/stat.h"

// The stats of Empires in Arms, and the parts of a unit or a kept army that hold them.
namespace adjutant::eia {

inline const StatId shipsStat{"ships"};
inline const StatId pointsStat{"political-points"};

/// Each kind of troops has one, with the id of that kind.
std::vector<Stat> statsOf(const Charts& charts);
/// Nothing for a stat that a unit of this kind lacks.
std::optional<StatValue> statOf(const Unit& unit, const StatId& stat);
std::optional<StatValue> statOf(const Army& army, const StatId& stat);
void setStatOf(Unit& unit, const StatId& stat, int value);
/// Of an army of several corps, the first that has such troops gains them, and the last loses them
/// first.
void setStatOf(Army& army, const StatId& stat, int value);
/// One for each number in which the two differ.
std::vector<StatChange> changesBetween(const Unit& was, const Unit& now, bool adds);

} // namespace adjutant::eia
