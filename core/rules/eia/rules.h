#pragma once

#include "core/game/rule_set.h"

namespace adjutant::eia {

const RuleSet& rules();

} // namespace adjutant::eia
