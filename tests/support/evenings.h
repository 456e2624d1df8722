#pragma once

#include "core/game/game.h"

namespace adjutant::test {

// Whole games, played with seeded dice as a club would play them.

/// The sample battle: every battery fires, brigades maneuver, skirmish and assault, and checks are
/// made.
Game playedSample(int turns);
/// Four battles on land and one at sea, over three months.
Game playedCampaign();

} // namespace adjutant::test
