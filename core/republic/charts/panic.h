#pragma once

#include "core/dice/resolution.h"
#include "core/republic/text/wording.h"

// Every chart has the same parts: a situation, a result, prepare() to check the one and set up its
// resolution, and action() and verdict() to put the two into words.
namespace adjutant::republic {

struct Panic {
    static constexpr Chart chart = Chart::Panic;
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

Result<LookUp<PanicResult>> prepare(const Charts& charts, const Panic& panic, Tracer tracer);
std::string action(const Charts& charts, const Panic& panic, const Names& names);
Verdict verdict(const Charts& charts, const Panic& panic, const PanicResult& result,
                const Names& names);

/// The reaction to this many panic hits; for the charts that cause them.
PanicResult react(const Charts& charts, const Grade& grade, int panicHits, Mark mark,
                  Tracer tracer);
/// "withdraw 8" facing the enemy"
std::string reactionText(const Charts& charts, const ReactionId& reaction, Tracer tracer = {});

} // namespace adjutant::republic
