#pragma once

#include "tests/support/games.h"

namespace adjutant::test {

struct Twins {
    std::array<Game, 2> games;
    /// The side that keeps the secrets.
    std::string owner;
    Seat enemy;
};

/// Two games played at random that differ only in secrets: notes, the umpire's own rolls, a hidden
/// division's names, dice and fortunes, a sealed chit, and under fog the dice and strengths of
/// other units. The enemy and spectators must not tell them apart.
Twins twinGames(std::mt19937& random, std::string_view rules);

} // namespace adjutant::test
