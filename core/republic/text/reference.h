#pragma once

#include "core/charts/reference.h"
#include "core/republic/tables/charts.h"

namespace adjutant::republic {

/// The charts in their order of play, each with its method and modifiers.
Reference referenceOf(const Charts& charts);

} // namespace adjutant::republic
