#pragma once

#include "core/charts/reference.h"
#include "core/eia/tables/charts.h"

namespace adjutant::eia {

/// Every table in the order of a day of battle, each under the steps that use it.
Reference referenceOf(const Charts& charts);

} // namespace adjutant::eia
