#include "core/game/entry.h"

#include "core/base/json_reader.h"

namespace adjutant {

StoredTrace::StoredTrace(const Trace& trace) : json_(jsonText(toJson(trace))) {}

Trace StoredTrace::read() const {
    if (json_.empty()) {
        return {};
    }
    return parseJson<Trace>(json_).value_or(
        Trace{.steps = {"The reasons for this entry are damaged."}});
}

UnitIds Entry::unitsChanged() const {
    UnitIds units = detail ? detail->unitsChanged() : UnitIds{};
    for (const StatChange& change : changes) {
        units.push_back(change.figure.unit);
    }
    return units;
}

bool Entry::concerns(UnitId unit) const {
    return (detail && detail->concerns(unit)) ||
           std::ranges::any_of(
               changes, [&](const StatChange& change) { return change.figure.unit == unit; });
}

} // namespace adjutant
