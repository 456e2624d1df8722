#pragma once

#include "core/charts/ruling.h"
#include "core/session/session.h"

#include <random>

namespace adjutant::test {

/// Made only of what the charts offer. It may still be out of range, or a mode that is not open.
Request randomRequest(const ChartSet& charts, const Chart& chart, std::mt19937& random);
/// On this chart, with units of the game where it finds some that fit.
Command randomRuling(const Game& game, const Chart& chart, std::mt19937& random);

/// Options for battle(), without chits.
std::string randomBattle(std::mt19937& random);

} // namespace adjutant::test
