#pragma once

#include "core/rules/republic/play/board.h"

namespace adjutant::republic {

struct Check {
    OwedCheck summary;
    /// Says which check it is, and strikes it off when applied.
    effect::Waive identity;
};

/// First rounds of assaults come before their re-rolls and breakthroughs.
std::vector<Check> checksOwed(const Game& game);
/// As asSteps: the first proposed check of a step stands for it.
std::vector<Check> stepsOwed(const Game& game);
/// "Round 2 of Iron against Texas", for a check of this assault and these names.
std::string assaultCheckText(const effect::Waive& check, const OpenAssault& open,
                             const Names& names);
/// The check's chart, filled in.
Result<Request> requestFor(const Game& game, const Check& check);
Result<Entry> waiveEntry(const Game& game, const Check& check);
Result<Entry> waiveStepEntry(const Game& game, const std::string& step);

/// Fatigue, clearing of panic hits, arrivals, and the rallies that fall due as play moves on to
/// `next`.
std::vector<Effect> phaseEffects(const Game& game, const Moment& next);

} // namespace adjutant::republic
