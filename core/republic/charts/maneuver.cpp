#include "core/republic/charts/maneuver.h"

#include "core/republic/tables/modifiers.h"

namespace adjutant::republic {

Result<OneDie<ManeuverResult>> prepare(const Charts& charts, const Maneuver& test, Tracer tracer) {
    ADJ_TRY(const Grade* grade, findById("grade", charts.grades, test.troops.grade));
    ADJ_CHECK(checkPicks(charts, Chart::Maneuver, test.picks));
    tracer.mark({"maneuver", "", grade->id.text}, Mark::Read);
    return OneDie<ManeuverResult>([&charts, test, grade](const auto& faces, Tracer trace) {
        const int roll = modifiedDie(charts, ModifierList::Maneuver, test.picks, test.troops.morale,
                                     faces[0], trace);
        ManeuverResult result;
        Strings reached;
        Strings missed;
        for (std::size_t row = 0; row < charts.actions.size(); ++row) {
            const auto& needed = grade->maneuver[row];
            const bool allowed = roll >= trace.use(needed);
            if (allowed) {
                result.allowed.push_back(charts.actions[row].id);
                trace.mark(needed.ref, Mark::Final);
            }
            if (trace) {
                (allowed ? reached : missed)
                    .push_back(fmt::format("{} ({})", midSentence(charts, charts.actions[row].id),
                                           shown(needed)));
            }
        }
        if (!reached.empty()) {
            trace.say("{} reaches {}", roll, listed(reached));
        }
        if (!missed.empty()) {
            trace.say("{} falls short of {}", roll, listed(missed));
        }
        return result;
    });
}

std::string action(const Charts& charts, const Maneuver& test, const Names& names) {
    return nameOr(names.actor, charts, test.troops.grade) + " rolls to maneuver";
}

Verdict verdict(const Charts& charts, const Maneuver& /*test*/, const ManeuverResult& result,
                const Names& /*names*/) {
    if (result.allowed.empty()) {
        return {"-", "may not move"};
    }
    Strings allowed;
    Strings barred;
    for (const Action& row : charts.actions) {
        (std::ranges::count(result.allowed, row.id) > 0 ? allowed : barred)
            .push_back(midSentence(charts, row.id));
    }
    return {charts.labels.of(result.allowed.back()), "may " + listed(allowed, "or"),
            barred.empty() ? "" : "may not " + listed(barred, "or")};
}

} // namespace adjutant::republic
