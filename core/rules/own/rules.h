#pragma once

#include "core/game/rule_set.h"

namespace adjutant::own {

/// A game that is all the user's own: its turn, its stats, its units and its charts.
const RuleSet& rules();

/// The pack with another title, other sides and, if they are given, these phases for each side.
Pack withOutline(Pack pack, const std::string& title, const std::string& sides,
                 const Strings& phases);

} // namespace adjutant::own
