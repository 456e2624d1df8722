#pragma once

#include "tests/support/games.h"

namespace adjutant::test {

/// Two Republic games played at random, with or without fog, that differ only in what the
/// Confederates keep secret: a hidden division's names, grades, dice and fortunes, and under fog
/// also the dice and modifiers of their other units. Union and spectators must not tell them apart.
std::array<Game, 2> twinGames(std::mt19937& random);

} // namespace adjutant::test
