#pragma once

#include "core/game/game.h"
#include "core/game/rosters.h"
#include "core/game/rule_set.h"
#include "core/tables/files/bundle.h"

namespace adjutant {

const std::vector<const RuleSet*>& ruleSets();
Result<const RuleSet*> findRuleSet(std::string_view id);
/// Those whose order of battle this surely is, or else the first.
const RuleSet* rulesOfRoster(const std::string& bytes, const FileChoices& choices = {});
/// Those that it names, or else those that its tables suit best, and of equals `usual`.
Result<const RuleSet*> rulesOfBundle(const Bundle& bundle, const RuleSet& usual);
/// "Empires in Arms"
std::string titleOf(const RuleSet& rules);
/// A game with invented units, ready to play.
Game sampleGame(const RuleSet& rules);

} // namespace adjutant
