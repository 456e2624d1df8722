#pragma once

#include "app/cli/command.h"
#include "core/game/game.h"

namespace adjutant::cli {

/// The set-up of a new game, from the order of battle of --roster.
Result<DetailPtr> rosterSetUp(const Call& call, const RuleSet& rules, const ChartSetPtr& charts,
                              const Scenario& scenario);

} // namespace adjutant::cli
