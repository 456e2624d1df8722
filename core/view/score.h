#pragma once

#include "core/base/text.h"

#include <string>
#include <vector>

namespace adjutant {

/// A stat of the sides or of the game that everybody may know.
struct Score {
    /// "Victory points", "Weather"
    std::string name;
    /// "Union 5, Confederate 3", "mud"
    std::string text;
    /// The rule set keeps it, and shows it on its own board.
    bool isOfRules = false;
    /// "Union +5 for Seminary Ridge"
    Strings reasons;
};

using Scores = std::vector<Score>;

enum class WithReasons { No, Yes };

/// "Victory points: Union 5, Confederate 3 · Weather: mud"
inline std::string scoresText(const Scores& scores, WithReasons with = WithReasons::No) {
    Strings told;
    for (const Score& score : scores) {
        const bool explains = with == WithReasons::Yes && !score.reasons.empty();
        told.push_back(score.name + ": " + score.text +
                       (explains ? " (" + join(score.reasons, "; ") + ")" : ""));
    }
    return join(told, " · ");
}

} // namespace adjutant
