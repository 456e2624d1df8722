#pragma once

#include "core/rules/eia/charts/engagement.h"

#include <array>

namespace adjutant::eia {

// A pursuit is worked out for each side apart, as many pairs of fronts share one of the two.

/// The pursuit shares that each face of the die takes.
using Chase = std::array<int, facesOf(DieSize::D6)>;

/// What the loser has to pay with.
struct Quarry {
    int factors = 0;
    int horse = 0;
    int ofHorse = 1;
    int ofFoot = 1;
};

Chase chaseBy(const Engagement& rules, Role victor, const Front& front, int rounds);
Quarry quarryOf(const Engagement& rules, Role loser, const Front& beaten);
/// The factors that the loser can expect to pay.
double expectedPursuit(const Chase& chase, const Quarry& quarry);

} // namespace adjutant::eia
