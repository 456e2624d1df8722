#pragma once

#include "core/rules/republic/charts/skirmish_attack.h"

namespace adjutant::republic {

struct SkirmishBlock {
    SkirmisherId skirmisher;
    Picks picks;
    bool operator==(const SkirmishBlock&) const = default;
};

struct SkirmishBlockResult {
    bool blocked = false;
    auto operator<=>(const SkirmishBlockResult&) const = default;
};

const RepublicChart& skirmishBlockChart();

} // namespace adjutant::republic
