#pragma once

#include "core/dice/resolution.h"
#include "core/republic/text/wording.h"

namespace adjutant::republic {

struct Maneuver {
    static constexpr Chart chart = Chart::Maneuver;
    Troops troops;
    Picks picks;
    bool operator==(const Maneuver&) const = default;
};

struct ManeuverResult {
    std::vector<ActionId> allowed;
    auto operator<=>(const ManeuverResult&) const = default;
};

Result<OneDie<ManeuverResult>> prepare(const Charts& charts, const Maneuver& test, Tracer tracer);
std::string action(const Charts& charts, const Maneuver& test, const Names& names);
Verdict verdict(const Charts& charts, const Maneuver& test, const ManeuverResult& result,
                const Names& names);

} // namespace adjutant::republic
