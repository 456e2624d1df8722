#pragma once

#include "core/rules/republic/charts/chart.h"

namespace adjutant::republic {

struct Rally {
    Troops troops;
    Picks picks;
    bool operator==(const Rally&) const = default;
};

struct RallyResult {
    Morale morale = Morale::Formed;
    auto operator<=>(const RallyResult&) const = default;
};

const RepublicChart& rallyChart();

} // namespace adjutant::republic
