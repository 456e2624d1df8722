#pragma once

#include "core/dice/resolution.h"
#include "core/republic/text/wording.h"

namespace adjutant::republic {

struct HorsDeCombat {
    static constexpr Chart chart = Chart::HorsDeCombat;
    Picks picks;
    bool operator==(const HorsDeCombat&) const = default;
};

struct HorsDeCombatResult {
    bool casualty = false;
    auto operator<=>(const HorsDeCombatResult&) const = default;
};

Result<FixedRoll<HorsDeCombatResult, 2>> prepare(const Charts& charts, const HorsDeCombat& check,
                                                 Tracer tracer);
std::string action(const Charts& charts, const HorsDeCombat& check, const Names& names);
Verdict verdict(const Charts& charts, const HorsDeCombat& check, const HorsDeCombatResult& result,
                const Names& names);

} // namespace adjutant::republic
