#pragma once

#include "core/dice/resolution.h"
#include "core/republic/text/wording.h"

namespace adjutant::republic {

struct Rally {
    static constexpr Chart chart = Chart::Rally;
    Troops troops;
    Picks picks;
    bool operator==(const Rally&) const = default;
};

struct RallyResult {
    Morale morale = Morale::Formed;
    auto operator<=>(const RallyResult&) const = default;
};

Result<OneDie<RallyResult>> prepare(const Charts& charts, const Rally& rally, Tracer tracer);
std::string action(const Charts& charts, const Rally& rally, const Names& names);
Verdict verdict(const Charts& charts, const Rally& rally, const RallyResult& result,
                const Names& names);

} // namespace adjutant::republic
