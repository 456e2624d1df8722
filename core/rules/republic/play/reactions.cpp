#include "core/rules/republic/play/reactions.h"

namespace adjutant::republic {

std::string reactionText(const Charts& charts, const ReactionId& reaction, Tracer tracer) {
    const auto row = findById("reaction", charts.reactions, reaction);
    if (!row) {
        return midSentence(charts, reaction);
    }
    const auto& [id, inches, facing] = **row;
    const std::string distance = inchesText(tracer.use(inches, Mark::Read));
    return fmt::format("{} {} facing {}",
                       replaced(midSentence(charts, id), "fallback", "fall back"), distance,
                       tracer.use(facing, Mark::Read) == Facing::Enemy ? "the enemy" : "away");
}

std::optional<ReactionId> react(const Charts& charts, const Grade& grade, int panicHits, Mark mark,
                                Tracer tracer) {
    if (panicHits == 0) {
        return {};
    }
    const auto& cell = grade.panic[std::min<std::size_t>(panicHits, grade.panic.size()) - 1];
    const auto& reaction = tracer.use(cell, mark);
    if (tracer) {
        tracer.say("{} with {}P: {}{}", charts.labels.of(grade.id), panicHits,
                   reaction ? midSentence(charts, *reaction) : "no reaction",
                   reaction ? " → " + reactionText(charts, *reaction, tracer) : "");
    }
    return reaction;
}

} // namespace adjutant::republic
