#pragma once

#include "core/rules/republic/tables/charts.h"
#include "core/tables/reference.h"

namespace adjutant::republic {

/// The charts in their order of play, each with its method and modifiers.
Reference referenceOf(const Charts& charts);

} // namespace adjutant::republic
