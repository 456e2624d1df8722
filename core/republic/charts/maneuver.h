#pragma once

#include "core/republic/charts/chart.h"

namespace adjutant::republic {

using ActionId = Id<struct ActionTag>;

struct Maneuver {
    Troops troops;
    Picks picks;
    bool operator==(const Maneuver&) const = default;
};

struct ManeuverResult {
    std::vector<ActionId> allowed;
    auto operator<=>(const ManeuverResult&) const = default;
};

const Chart& maneuverChart();

} // namespace adjutant::republic
