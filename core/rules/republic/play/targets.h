#pragma once

#include "core/charts/own/targets.h"

namespace adjutant::republic {

/// A cell written as hits falls on a unit as artillery hits do.
const own::Targets& unitsAsTargets();

} // namespace adjutant::republic
