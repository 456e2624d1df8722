#pragma once

#include "core/rules/republic/charts/chart.h"

namespace adjutant::republic {

struct Panic {
    GradeId grade;
    int panicHits = 1;
    bool operator==(const Panic&) const = default;
};

struct PanicResult {
    std::optional<ReactionId> reaction;
    std::optional<Inches> inches;
    std::optional<Facing> facing;
    auto operator<=>(const PanicResult&) const = default;
};

const RepublicChart& panicChart();

} // namespace adjutant::republic
