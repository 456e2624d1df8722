#pragma once

#include "core/dice/resolution.h"
#include "core/republic/text/wording.h"

namespace adjutant::republic {

struct DivisionPanic {
    static constexpr Chart chart = Chart::DivisionPanic;
    GradeId grade;
    Picks picks;
    bool operator==(const DivisionPanic&) const = default;
};

struct DivisionPanicResult {
    std::optional<ReactionId> reaction;
    auto operator<=>(const DivisionPanicResult&) const = default;
};

Result<OneDie<DivisionPanicResult>> prepare(const Charts& charts, const DivisionPanic& test,
                                            Tracer tracer);
std::string action(const Charts& charts, const DivisionPanic& test, const Names& names);
Verdict verdict(const Charts& charts, const DivisionPanic& test, const DivisionPanicResult& result,
                const Names& names);

} // namespace adjutant::republic
