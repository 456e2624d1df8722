#include "core/republic/charts/division_panic.h"

#include "core/republic/charts/panic.h"
#include "core/republic/tables/modifiers.h"

namespace adjutant::republic {

Result<OneDie<DivisionPanicResult>> prepare(const Charts& charts, const DivisionPanic& test,
                                            Tracer tracer) {
    ADJ_TRY(const Grade* grade, findById("grade", charts.grades, test.grade));
    ADJ_CHECK(checkPicks(charts, Chart::DivisionPanic, test.picks));
    tracer.use(grade->divisionPass, Mark::Start);
    return OneDie<DivisionPanicResult>(
        [&charts, test, grade](const auto& faces, Tracer trace) -> DivisionPanicResult {
            const int roll = modifiedDie(charts, ModifierList::DivisionPanic, test.picks,
                                         Morale::Formed, faces[0], trace);
            if (roll >= grade->divisionPass.value) {
                trace.mark(grade->divisionPass.ref, Mark::Final);
                trace.say("{} reaches {}", roll, shown(grade->divisionPass));
                return {};
            }
            const ReactionId& reaction = trace.use(grade->divisionReaction, Mark::Final);
            if (trace) {
                trace.say("{} falls short of {}: {} → {}", roll, shown(grade->divisionPass),
                          grade->divisionReaction.mark(midSentence(charts, reaction)),
                          reactionText(charts, reaction, trace));
            }
            return {reaction};
        });
}

std::string action(const Charts& charts, const DivisionPanic& test, const Names& names) {
    return nameOr(names.actor, charts.labels.of(test.grade) + " division") + " tests for panic";
}

Verdict verdict(const Charts& charts, const DivisionPanic& /*test*/,
                const DivisionPanicResult& result, const Names& /*names*/) {
    if (!result.reaction) {
        return {"Holds", "the division holds"};
    }
    return {charts.labels.of(*result.reaction), "the division panics",
            "every unit must " + reactionText(charts, *result.reaction)};
}

} // namespace adjutant::republic
