#include "core/rules/republic/rulings/request.h"

namespace adjutant::republic {

UnitIds Participants::in(Role role) const {
    if (role == Role::Tandem) {
        return tandem ? UnitIds{*tandem} : UnitIds{};
    }
    return role == Role::Nearby ? nearby : (role == Role::Actor ? actors : targets);
}

void Participants::set(Role role, const UnitIds& units) {
    if (role == Role::Tandem) {
        tandem = units.empty() ? std::nullopt : std::optional(units.front());
    } else {
        (role == Role::Nearby ? nearby : (role == Role::Actor ? actors : targets)) = units;
    }
}

UnitIds Participants::involved() const {
    UnitIds all = actors;
    all.insert(all.end(), targets.begin(), targets.end());
    if (tandem) {
        all.push_back(*tandem);
    }
    return all;
}

} // namespace adjutant::republic
