#pragma once

#include "core/republic/charts/ruling.h"

#include <random>

namespace adjutant::test {

/// Made only of what the charts offer. It may still be out of range, or a mode that is not open.
republic::Situation randomSituation(const republic::Charts& charts, republic::Chart chart,
                                    std::mt19937& random);
/// Options for battle(), without chits.
std::string randomBattle(std::mt19937& random);

} // namespace adjutant::test
