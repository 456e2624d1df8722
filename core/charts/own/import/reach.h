#pragma once

#include "core/charts/own/definition.h"

namespace adjutant::own {

/// Holds the dice against the table: which rows they cannot reach, and where they run past it.
Strings remarksOnReach(const Definition& chart);

} // namespace adjutant::own
