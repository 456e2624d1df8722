#pragma once

#include "core/rules/eia/tables/charts.h"
#include "core/tables/reference.h"

namespace adjutant::eia {

/// Every table in the order of a day of battle, each under the steps that use it.
Reference referenceOf(const Charts& charts);

} // namespace adjutant::eia
