#pragma once

#include "core/dice/trace.h"
#include "core/rules/republic/text/wording.h"

namespace adjutant::republic {

/// The reaction to this many panic hits.
std::optional<ReactionId> react(const Charts& charts, const Grade& grade, int panicHits, Mark mark,
                                Tracer tracer);

/// "withdraw 8" facing the enemy"
std::string reactionText(const Charts& charts, const ReactionId& reaction, Tracer tracer = {});

} // namespace adjutant::republic
