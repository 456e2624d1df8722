#include "core/republic/charts/panic.h"

namespace adjutant::republic {

std::string reactionText(const Charts& charts, const ReactionId& reaction, Tracer tracer) {
    const auto row = findById("reaction", charts.reactions, reaction);
    if (!row) {
        return midSentence(charts, reaction);
    }
    const auto& [id, inches, facing] = **row;
    const std::string distance = inches.mark(inchesText(tracer.use(inches, Mark::Read)));
    return fmt::format(
        "{} {} facing {}", replaced(midSentence(charts, id), "fallback", "fall back"), distance,
        facing.mark(tracer.use(facing, Mark::Read) == Facing::Enemy ? "the enemy" : "away"));
}

PanicResult react(const Charts& charts, const Grade& grade, int panicHits, Mark mark,
                  Tracer tracer) {
    if (panicHits == 0) {
        return {};
    }
    const auto& cell = grade.panic[std::min<std::size_t>(panicHits, grade.panic.size()) - 1];
    const auto& reaction = tracer.use(cell, mark);
    if (tracer) {
        tracer.say("{} with {}P: {}{}", charts.labels.of(grade.id), panicHits,
                   cell.mark(reaction ? midSentence(charts, *reaction) : "no reaction"),
                   reaction ? " → " + reactionText(charts, *reaction, tracer) : "");
    }
    if (!reaction) {
        return {};
    }
    const Reaction& row = **findById("reaction", charts.reactions, *reaction);
    return {reaction, row.inches.value, row.facing.value};
}

Result<LookUp<PanicResult>> prepare(const Charts& charts, const Panic& panic, Tracer tracer) {
    ADJ_TRY(const Grade* grade, findById("grade", charts.grades, panic.grade));
    if (panic.panicHits < 0) {
        return badInput("panic hits are 0 or more, not {}", panic.panicHits);
    }
    if (panic.panicHits == 0) {
        tracer.say("Without a panic hit there is no reaction");
    }
    return LookUp<PanicResult>{react(charts, *grade, panic.panicHits, Mark::Final, tracer)};
}

std::string action(const Charts& charts, const Panic& panic, const Names& names) {
    return fmt::format("{} panics with {}P", nameOr(names.actor, charts, panic.grade),
                       panic.panicHits);
}

Verdict verdict(const Charts& charts, const Panic& /*panic*/, const PanicResult& result,
                const Names& /*names*/) {
    if (!result.reaction) {
        return {"-", "no reaction"};
    }
    return {charts.labels.of(*result.reaction), reactionText(charts, *result.reaction)};
}

} // namespace adjutant::republic
