#pragma once

#include "core/game/game.h"

namespace adjutant {

Moment firstMoment(const ChartSet& charts, const Strings& sides);
/// Each side plays the player-turn phases; the end-of-turn phases follow once.
Moment nextMoment(const Game& game);
/// Whether play has moved on from the first phase.
bool hasBegun(const Game& game);

const Phase* findPhase(const ChartSet& charts, const PhaseId& id);
/// "Turn 3 · 11:20"
std::string turnText(const Game& game, int turn);
/// "Turn 3 · 11:20 · Union · Artillery phase"
std::string momentText(const Game& game, const Moment& moment);

} // namespace adjutant
