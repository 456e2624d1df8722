#pragma once

#include "core/game/game.h"
#include "core/game/rule_set.h"

namespace adjutant {

const std::vector<const RuleSet*>& ruleSets();
Result<const RuleSet*> findRuleSet(std::string_view id);
/// "Empires in Arms"
std::string titleOf(const RuleSet& rules);
/// A game with invented units, ready to play.
Game sampleGame(const RuleSet& rules);

} // namespace adjutant
