#pragma once

#include "core/eia/charts/engagement.h"

namespace adjutant::eia {

/// The factors that the loser can expect to pay, from both fronts as the day left them.
double expectedPursuit(const Engagement& rules, Role victor, const Fronts& fronts, int rounds);

} // namespace adjutant::eia
