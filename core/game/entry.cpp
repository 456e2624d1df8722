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

} // namespace adjutant
