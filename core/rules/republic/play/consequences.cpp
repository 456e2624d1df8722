#include "core/rules/republic/play/consequences.h"

#include "core/rules/republic/play/reactions.h"

namespace adjutant::republic {

void Consequences::strike(UnitId id, const Hits& hits, bool overload, Tracer tracer) {
    if (!hits.any()) {
        return;
    }
    const Unit& unit = *board_.find(id);
    effects_.emplace_back(effect::TakeHits{id, hits, overload});
    if (!unit.profile.isArtillery() && hits.bases >= unit.condition.bases) {
        effects_.emplace_back(effect::Destroyed{id});
        return;
    }
    const int newPanic =
        hits.panic + (overload ? worsen(unit.condition.morale, hits.morale).overload : 0);
    const auto grade = findById("grade", charts_.grades, unit.profile.grade);
    if (newPanic == 0 || !grade) {
        return;
    }
    if (const auto reaction =
            react(charts_, **grade, unit.condition.panicHits + newPanic, Mark::Read, tracer)) {
        effects_.emplace_back(effect::React{id, *reaction});
    }
}

} // namespace adjutant::republic
