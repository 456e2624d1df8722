#pragma once

#include "core/game/rule_set.h"

namespace adjutant::republic {

/// A cell written as hits falls on a unit as artillery hits do.
const Targets& unitsAsTargets();

} // namespace adjutant::republic
