#pragma once

#include "core/rules/republic/charts/chart.h"

namespace adjutant::republic {

struct HorsDeCombat {
    Picks picks;
    bool operator==(const HorsDeCombat&) const = default;
};

struct HorsDeCombatResult {
    bool casualty = false;
    auto operator<=>(const HorsDeCombatResult&) const = default;
};

const RepublicChart& horsDeCombatChart();

/// Taken in this turn by the division, corps or army that he leads.
int baseHitsUnder(const Board& board, const Unit& leader);

} // namespace adjutant::republic
