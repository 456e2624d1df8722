#include "core/charts/request.h"

namespace adjutant {

UnitIds Participants::in(Part part) const {
    if (part == Part::Tandem) {
        return tandem ? UnitIds{*tandem} : UnitIds{};
    }
    return part == Part::Nearby ? nearby : (part == Part::Actor ? actors : targets);
}

void Participants::set(Part part, const UnitIds& units) {
    if (part == Part::Tandem) {
        tandem = units.empty() ? std::nullopt : std::optional(units.front());
    } else {
        (part == Part::Nearby ? nearby : (part == Part::Actor ? actors : targets)) = units;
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

} // namespace adjutant
