#pragma once

#include "core/base/ids.h"

namespace adjutant::ui {

/// The units that a panel has in hand, for the board to light.
struct Picked {
    UnitIds actors;
    UnitIds targets;
    bool operator==(const Picked&) const = default;
};

} // namespace adjutant::ui
