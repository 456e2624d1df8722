#pragma once

#include "core/dice/resolution.h"

namespace adjutant {

/// What a chart is rolled with: 2d6, d66 or d0-9.
class DiceCode {
public:
    static constexpr int mostDice = 10;
    static constexpr int mostSides = 100;

    static Result<DiceCode> parse(std::string_view text);
    /// Of a pool, which may have more than mostDice, or none.
    static DiceCode of(int count, DieSize size);
    /// Whether the text is meant for dice, be they possible or not.
    static bool looksLikeOne(std::string_view text);

    std::string text() const;

    int count() const { return count_; }

    DieSize size() const { return size_; }

    bool isD66() const { return kind_ == Kind::D66; }

    int lowestFace() const { return kind_ == Kind::ZeroToNine ? 0 : 1; }

    int highestFace() const { return lowestFace() + facesOf(size_) - 1; }

    /// Reads "4,5". It takes fewer dice than are needed; see `totalOf`.
    Result<Dice> read(std::string_view text) const;
    /// Refuses other dice than these.
    Result<int> totalOf(const Dice& dice) const;
    /// Refuses a total that the dice cannot show.
    Result<> checkTotal(int total) const;
    /// On d66 a modifier counts faces, so 16 + 1 is 21.
    int modified(int total, int modifier) const;
    /// Every total that can follow the dice so far, lowest first.
    std::vector<Chance<int>> totals(const Dice& soFar = {}) const;

    /// The total so far with one more die.
    int with(int total, Die die) const { return total * (isD66() ? 10 : 1) + die.face; }

    bool operator==(const DiceCode&) const = default;

private:
    enum class Kind { Added, D66, ZeroToNine };

    Kind kind_ = Kind::Added;
    int count_ = 1;
    DieSize size_ = DieSize::D6;
};

/// The d66 totals in a row: 11 is step 0, 16 is 5 and 21 is 6. A number between two totals has the
/// step of the lower.
int d66Step(int total);
int d66Total(int step);

} // namespace adjutant
