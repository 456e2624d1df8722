#pragma once

#include "core/game/game.h"

namespace adjutant::own {

/// A small game of this project's own, with a scenario.
struct SampleGame {
    /// Its folder among the resources.
    std::string id;
    std::string name;
    /// What kind of game it is.
    std::string about;
    std::string scenario;
    int lastTurn = 0;
    std::string briefing;

    ChartSetPtr charts() const;
    Game game() const;
};

const std::vector<SampleGame>& sampleGames();

} // namespace adjutant::own
