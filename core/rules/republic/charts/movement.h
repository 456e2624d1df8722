#pragma once

#include "core/rules/republic/charts/chart.h"

namespace adjutant::republic {

using MoverId = Id<struct MoverTag>;

struct Movement {
    MoverId mover;
    bool assault = false;
    bool formationChange = false;
    /// Needed only for a change of formation.
    GradeId grade;
    int baseHits = 0;
    std::optional<Inches> rough;
    bool operator==(const Movement&) const = default;
};

struct MovementResult {
    Inches inches;
    int fatigueMoraleHits = 0;
    auto operator<=>(const MovementResult&) const = default;
};

const RepublicChart& movementChart();

} // namespace adjutant::republic
