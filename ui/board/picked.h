#pragma once

#include <vector>

namespace adjutant::ui {

/// The units that a panel has in hand, for the board to light.
struct Picked {
    std::vector<int> actors;
    std::vector<int> targets;
    bool operator==(const Picked&) const = default;
};

} // namespace adjutant::ui
