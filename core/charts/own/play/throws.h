#pragma once

#include "core/charts/own/play/position.h"

namespace adjutant::own {

/// By face, whether a die of a pool counts.
using Counting = std::vector<bool>;

/// What all the dice show. `counting` is of a pool.
Throw throwOf(const Handful& handful, const Counting& counting, const Dice& dice);
/// Every throw that can follow the dice so far, once, with a count of just the faces in `counted`.
Result<std::vector<Chance<Throw>>> throwsOf(const Handful& handful, const Counting& counting,
                                            const std::set<int>& counted, const Dice& soFar);
/// The chance that so many of these dice succeed, from none up.
std::vector<double> binomial(int dice, double chance);

inline constexpr std::size_t mostStates = 1'000'000;
Failure tooManyStates();

} // namespace adjutant::own
