#pragma once

#include "core/base/error.h"

#include <cstdint>
#include <optional>
#include <random>
#include <vector>

namespace adjutant {

/// The number of faces. A user's chart may have a die of any size.
enum class DieSize { D6 = 6, D10 = 10 };

constexpr int facesOf(DieSize size) {
    return static_cast<int>(size);
}

struct Die {
    int face = 1;
    auto operator<=>(const Die&) const = default;
};

inline int& soleField(Die& die) {
    return die.face;
}

using Dice = std::vector<Die>;

struct DieRequest {
    DieSize size = DieSize::D10;
    /// "the attacker's die"
    std::string_view purpose = "the die";
    int lowest = 1;

    int highest() const { return lowest + facesOf(size) - 1; }
};

/// Reads "9,3". On a D10 a 0 is ten.
Result<Dice> parseDice(std::string_view text, DieSize size);
std::string diceText(const Dice& dice);

/// Fair dice. A seed gives the same rolls on every platform.
class Roller {
public:
    Roller();

    explicit Roller(std::uint64_t seed) : engine_(seed) {}

    Die roll(DieSize size);

private:
    std::mt19937_64 engine_;
};

} // namespace adjutant
