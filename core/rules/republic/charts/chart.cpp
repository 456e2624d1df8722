#include "core/rules/republic/charts/chart.h"

namespace adjutant::republic {

const Input* Chart::input(std::string_view name) const {
    const auto found = std::ranges::find(facts_.inputs, name, &Input::name);
    return found == facts_.inputs.end() ? nullptr : &*found;
}

const input::Units* Chart::unitsIn(Role role) const {
    for (const Input& each : facts_.inputs) {
        if (const auto* units = each.as<input::Units>(); units != nullptr && units->role == role) {
            return units;
        }
    }
    return nullptr;
}

Result<Outcome> Chart::readOutcome(const Charts& charts, const Request& request,
                                   std::string_view typed) const {
    Strings names;
    for (const auto& [name, outcome] : namedOutcomes(charts, request)) {
        if (matchKey(names.emplace_back(name)) == matchKey(typed)) {
            return outcome;
        }
    }
    return badInput("unknown result {}; choose from {}", inQuotes(typed), join(names));
}

} // namespace adjutant::republic
