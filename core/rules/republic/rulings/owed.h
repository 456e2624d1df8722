#pragma once

#include "core/game/rolls/checks.h"
#include "core/rules/republic/play/board.h"

namespace adjutant::republic {

/// First rounds of assaults come before their re-rolls and breakthroughs.
std::vector<Check> checksDemanded(const Game& game);
/// The effect that strikes it off.
effect::Waive waiverOf(const Check& check);
/// "Round 2 of Iron against Texas", for a check of this assault and these names.
std::string assaultCheckText(const Demand& check, const OpenAssault& open, const Names& names);

/// Fatigue, clearing of panic hits, arrivals, and the rallies that fall due as play moves on to
/// `next`.
std::vector<Effect> phaseEffects(const Game& game, const Moment& next);

} // namespace adjutant::republic
