#pragma once

#include "core/dice/resolution.h"
#include "core/republic/text/wording.h"

namespace adjutant::republic {

struct Movement {
    static constexpr Chart chart = Chart::Movement;
    MoverId mover;
    bool assault = false;
    bool formationChange = false;
    /// Needed only for a change of formation.
    GradeId grade;
    int baseHits = 0;
    Inches rough;
    bool operator==(const Movement&) const = default;
};

struct MovementResult {
    Inches inches;
    int fatigueMoraleHits = 0;
    auto operator<=>(const MovementResult&) const = default;
};

Result<LookUp<MovementResult>> prepare(const Charts& charts, const Movement& move, Tracer tracer);
std::string action(const Charts& charts, const Movement& move, const Names& names);
Verdict verdict(const Charts& charts, const Movement& move, const MovementResult& result,
                const Names& names);

} // namespace adjutant::republic
