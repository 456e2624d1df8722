#pragma once

#include "core/dice/dice_code.h"

namespace adjutant {

/// Dice that are thrown at once.
struct Handful {
    struct Part {
        DiceCode code;
        bool isTakenOff = false;

        bool operator==(const Part&) const = default;
    };

    /// Of a pool, the total is how many dice count.
    enum class Kind { Added, Opposed, Pool };

    std::vector<Part> parts;
    Kind kind = Kind::Added;
    /// Of an opposed roll: how many dice make the first score.
    int ofFirst = 0;
    /// Of a pool: "How many show 3 or more?"
    std::string question;

    int count() const;
    /// The part that this die belongs to; past the end, the last.
    const Part& partAt(std::size_t die) const;
    /// "2d6", "1d4 + 1d8", "1d10 v 1d10"
    std::string text() const;

    /// Whether one number is read as the total, and not as a die.
    bool takesTotal() const { return kind == Kind::Pool || (kind == Kind::Added && count() > 1); }

    /// Reads "4,5", as the dice from this one on. It takes fewer dice than are needed, and more.
    Result<Dice> read(std::string_view text, std::size_t first = 0) const;
    Result<> checkCount(const Dice& dice) const;
    /// Refuses a total that the dice cannot show.
    Result<> checkTotal(int total) const;

    bool operator==(const Handful&) const = default;
};

} // namespace adjutant
