#pragma once

#include "core/rules/republic/charts/chart.h"

namespace adjutant::republic {

struct DivisionPanic {
    GradeId grade;
    Picks picks;
    bool operator==(const DivisionPanic&) const = default;
};

struct DivisionPanicResult {
    std::optional<ReactionId> reaction;
    auto operator<=>(const DivisionPanicResult&) const = default;
};

const RepublicChart& divisionPanicChart();

} // namespace adjutant::republic
