#pragma once

#include "core/rules/eia/charts/battle.h"

namespace adjutant::eia {

/// Proposes who dies for the losses since `before`: the cheapest troops that the rules allow,
/// shared among allies.
void proposeFallen(const Day& day, Battle& battle, const DayState& before, Tracer tracer);
/// Puts the owner's choice for the whole day in place of the proposal.
Result<> chooseFallen(const Day& day, Battle& battle, Role role, const Fallen& chosen,
                      Tracer tracer);
/// How far a choice in the making goes towards the day's losses.
std::string tallyText(const Charts& charts, const Battle& battle, Role role, Fallen chosen);
/// "I Corps 3 infantry and 1 cavalry, II Corps 2 militia"
std::string fallenText(const Charts& charts, const Battle& battle, Role role,
                       const std::vector<int>& dead);

} // namespace adjutant::eia
