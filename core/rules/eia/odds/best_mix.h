#pragma once

#include "core/rules/eia/tables/values.h"

namespace adjutant::eia {

/// A row for each of the attacker's chits, a column for each of the defender's; from -1 to 1.
using Scores = std::vector<std::vector<double>>;

struct BestMix {
    /// How often to play each chit.
    Both<std::vector<double>> shares;
    /// The score that each side's mix secures, whatever the other does.
    double value = 0;
};

BestMix solveZeroSum(const Scores& scores);

} // namespace adjutant::eia
