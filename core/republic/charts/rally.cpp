#include "core/republic/charts/rally.h"

#include "core/republic/tables/modifiers.h"

namespace adjutant::republic {

Result<OneDie<RallyResult>> prepare(const Charts& charts, const Rally& rally, Tracer tracer) {
    ADJ_TRY(const Grade* grade, findById("grade", charts.grades, rally.troops.grade));
    ADJ_CHECK(checkPicks(charts, Chart::Rally, rally.picks));
    const auto& oldNumber = grade->rally.at(toInt(rally.troops.morale));
    const int start = tracer.use(oldNumber, Mark::Start);
    tracer.say("{}, {}: rally number {}", charts.labels.of(grade->id),
               moraleText(charts, rally.troops.morale), shown(oldNumber));
    return OneDie<RallyResult>([&charts, rally, grade, start](const auto& faces, Tracer trace) {
        const int roll = modifiedDie(charts, ModifierList::Rally, rally.picks, rally.troops.morale,
                                     faces[0], trace);
        const int sum = start + roll;
        const auto best = std::ranges::find_if(
            grade->rally, [&](const auto& number) { return sum >= number.value; });
        const bool reached = best != grade->rally.end();
        const auto morale =
            reached ? static_cast<Morale>(best - grade->rally.begin()) : Morale::Demoralized;
        const auto& number = grade->rally.at(toInt(morale));
        trace.use(number, Mark::Final);
        if (trace) {
            trace.say("{} {} {} = {}, which {} {} ({})", start, roll < 0 ? "-" : "+",
                      std::abs(roll), sum, reached ? "reaches" : "is below even",
                      moraleText(charts, morale), shown(number));
        }
        return RallyResult{morale};
    });
}

std::string action(const Charts& charts, const Rally& rally, const Names& names) {
    return nameOr(names.actor, charts, rally.troops.grade) + " rallies";
}

Verdict verdict(const Charts& charts, const Rally& rally, const RallyResult& result,
                const Names& /*names*/) {
    const Morale before = rally.troops.morale;
    return {charts.labels.of(nameOf(result.morale)), moraleText(charts, result.morale),
            result.morale == before
                ? "no change"
                : fmt::format("{} from {}", result.morale < before ? "up" : "down",
                              moraleText(charts, before))};
}

} // namespace adjutant::republic
