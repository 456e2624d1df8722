#pragma once

#include "core/game/rule_set.h"

namespace adjutant::republic {

const RuleSet& rules();

} // namespace adjutant::republic
