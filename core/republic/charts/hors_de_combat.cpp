#include "core/republic/charts/hors_de_combat.h"

#include "core/republic/tables/modifiers.h"

namespace adjutant::republic {

Result<FixedRoll<HorsDeCombatResult, 2>> prepare(const Charts& charts, const HorsDeCombat& check,
                                                 Tracer /*tracer*/) {
    ADJ_CHECK(checkPicks(charts, Chart::HorsDeCombat, check.picks));
    return FixedRoll<HorsDeCombatResult, 2>([&charts, check](const auto& faces, Tracer trace) {
        if (faces[0] != faces[1]) {
            trace.say("{}-{} is not a double", faces[0], faces[1]);
            return HorsDeCombatResult{false};
        }
        const ModifierSum sum =
            sumModifiers(charts, ModifierList::HorsDeCombat, check.picks, Morale::Formed, trace);
        const int doubled = faces[0] + sum.total;
        if (!sum.parts.empty()) {
            trace.say("{0}-{0}, {1}: {2}-{2}", faces[0], sum.parts, doubled);
        }
        const auto& needed = charts.settings.horsDeCombatCasualty;
        const bool casualty = doubled >= trace.use(needed, Mark::Final);
        trace.say("{0}-{0} {1} {2}-{3}", doubled, casualty ? "reaches" : "falls short of",
                  needed.value, shown(needed));
        return HorsDeCombatResult{casualty};
    });
}

std::string action(const Charts& /*charts*/, const HorsDeCombat& /*check*/, const Names& names) {
    return nameOr(names.actor, "A leader") + " is under fire";
}

Verdict verdict(const Charts& /*charts*/, const HorsDeCombat& /*check*/,
                const HorsDeCombatResult& result, const Names& /*names*/) {
    return result.casualty ? Verdict{"Lost", "hors de combat", "the leader is a casualty"}
                           : Verdict{"-", "unhurt"};
}

} // namespace adjutant::republic
