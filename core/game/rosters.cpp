#include "core/game/rosters.h"

namespace adjutant {

Result<const Rosters*> rostersOf(const RuleSet& rules) {
    if (rules.rosters() == nullptr) {
        return badInput("the {} rules have no order of battle", rules.id());
    }
    return rules.rosters();
}

} // namespace adjutant
