#pragma once

#include "core/rules/eia/charts/battle.h"

namespace adjutant::eia {

/// Gained by the victor and lost by the loser.
int politicalPoints(const Charts& charts, int losingCorps, Tracer tracer);

/// For a day that has just been decided: its points, and what each power gains or loses.
void awardPoints(const Day& day, Battle& battle, Tracer tracer);

} // namespace adjutant::eia
