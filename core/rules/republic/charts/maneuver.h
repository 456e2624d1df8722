#pragma once

#include "core/rules/republic/charts/chart.h"

namespace adjutant::republic {

struct Maneuver {
    Troops troops;
    Picks picks;
    bool operator==(const Maneuver&) const = default;
};

struct ManeuverResult {
    std::vector<ActionId> allowed;
    auto operator<=>(const ManeuverResult&) const = default;
};

enum class Intent { Move, Assault };

/// "Iron may only pull back, by its maneuver roll", for the first of the units whose roll does not
/// allow this; else empty.
std::string maneuverObjection(const Charts& charts, const Board& board, const UnitIds& units,
                              Intent intent);

const RepublicChart& maneuverChart();

/// "No assault", "No move"; empty while its maneuver roll forbids it nothing.
std::string maneuverLimit(const Charts& charts, const Unit& unit);

} // namespace adjutant::republic
