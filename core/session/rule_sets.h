#pragma once

#include "core/game/rule_set.h"

namespace adjutant {

const std::vector<const RuleSet*>& ruleSets();
Result<const RuleSet*> findRuleSet(std::string_view id);

} // namespace adjutant
