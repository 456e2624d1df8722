#pragma once

#include "core/charts/own/language/parser.h"
#include "core/dice/handful.h"

namespace adjutant::own {

inline constexpr int mostInPool = 200;

/// What a chart is rolled with, as its cell of the index says.
struct DiceRule {
    /// Dice, and a sum that is added to them.
    struct Score {
        std::vector<Handful::Part> dice;
        std::optional<Sum> sum;
    };

    struct Pool {
        /// None where the roll that calls for it, or else the user, says how many.
        std::optional<Sum> count;
        DieSize size = DieSize::D6;
        Sum score;
        /// Of a band that ends below the highest face.
        std::optional<int> highest;
        /// It counts the dice that miss.
        bool under = false;
        std::optional<int> never;
        std::optional<int> always;
    };

    Score first;
    /// Of an opposed roll.
    std::optional<Score> second;
    std::optional<Pool> pool;
    std::string text;

    /// The dice, if they are all of one kind and only added up.
    std::optional<DiceCode> alone() const;
    /// `count` is that of a pool.
    Handful handful(int count = 0) const;
    std::vector<StatOf> stats() const;
};

Result<DiceRule> readDiceRule(const Vocabulary& vocabulary, std::string_view text);

} // namespace adjutant::own
