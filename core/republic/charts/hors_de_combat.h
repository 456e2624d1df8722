#pragma once

#include "core/republic/charts/chart.h"

namespace adjutant::republic {

struct HorsDeCombat {
    Picks picks;
    bool operator==(const HorsDeCombat&) const = default;
};

struct HorsDeCombatResult {
    bool casualty = false;
    auto operator<=>(const HorsDeCombatResult&) const = default;
};

const Chart& horsDeCombatChart();

} // namespace adjutant::republic
