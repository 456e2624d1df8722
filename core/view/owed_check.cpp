#include "core/view/owed_check.h"

namespace adjutant {

bool isOwedBy(const OwedCheck& check, const std::vector<UnitView>& units) {
    return check.isReminder || std::ranges::any_of(units, [&](const UnitView& unit) {
               return check.parties.empty() ? unit.side == check.side && unit.name == check.unit
                                            : std::ranges::count(check.parties, unit.id) > 0;
           });
}

std::vector<OwedCheck> asSteps(const std::vector<OwedCheck>& checks) {
    std::vector<OwedCheck> steps;
    for (const OwedCheck& check : checks) {
        if (check.proposed &&
            (check.step.empty() || std::ranges::count(steps, check.step, &OwedCheck::step) == 0)) {
            steps.emplace_back(check).text = check.step.empty() ? check.text : check.step;
        }
    }
    return steps;
}

} // namespace adjutant
