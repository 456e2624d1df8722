#include "core/republic/charts/skirmish_attack.h"

#include "core/republic/tables/modifiers.h"

namespace adjutant::republic {

Result<OneDie<SkirmishAttackResult>> prepare(const Charts& charts, const SkirmishAttack& attack,
                                             Tracer /*tracer*/) {
    ADJ_TRY(const Skirmisher* row, findById("skirmisher", charts.skirmishers, attack.skirmisher));
    ADJ_CHECK(checkPicks(charts, Chart::SkirmishAttack, attack.picks));
    return OneDie<SkirmishAttackResult>(
        [&charts, attack, row](const auto& faces, Tracer trace) -> SkirmishAttackResult {
            const int roll = modifiedDie(charts, ModifierList::SkirmishAttack, attack.picks,
                                         Morale::Formed, faces[0], trace);
            if (roll <= trace.use(row->flee)) {
                trace.mark(row->flee.ref, Mark::Final);
                trace.say("{} is at or below {}: the marker flees", roll, shown(row->flee));
                return {SkirmishEffect::Flee};
            }
            const std::optional<int> needed = trace.use(row->hit);
            const std::string hit = row->hit.mark(needed ? std::to_string(*needed) : "never hit");
            if (needed && roll >= *needed) {
                trace.mark(row->hit.ref, Mark::Final);
                trace.say("{} reaches {}: a hit", roll, hit);
                return {SkirmishEffect::Hit};
            }
            trace.mark(row->flee.ref, Mark::Read);
            trace.mark(row->hit.ref, Mark::Read);
            trace.say("{} is above {} and {} {}: no effect", roll, shown(row->flee),
                      needed ? "short of" : "these skirmishers", hit);
            return {SkirmishEffect::None};
        });
}

std::string cautionOn(const Charts& charts, const SkirmishAttack& attack) {
    const auto row = findById("skirmisher", charts.skirmishers, attack.skirmisher);
    return row && !(*row)->hit.value ? charts.labels.of(attack.skirmisher) +
                                           " skirmishers only block: their attack never hits."
                                     : "";
}

std::string action(const Charts& charts, const SkirmishAttack& attack, const Names& names) {
    return join({charts.labels.of(attack.skirmisher), "skirmishers",
                 names.actor.empty() ? "" : "of " + names.actor, "attack", names.target},
                " ");
}

Verdict verdict(const Charts& /*charts*/, const SkirmishAttack& /*attack*/,
                const SkirmishAttackResult& result, const Names& /*names*/) {
    switch (result.effect) {
    case SkirmishEffect::Hit:
        return {"1M", "1 morale hit (1M)"};
    case SkirmishEffect::Flee:
        return {"Flee", "the marker flees", "pick it up"};
    case SkirmishEffect::None:
        break;
    }
    return {"-", "no effect"};
}

} // namespace adjutant::republic
