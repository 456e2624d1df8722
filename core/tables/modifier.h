#pragma once

#include "core/base/ids.h"
#include "core/tables/pack.h"

#include <map>

namespace adjutant {

using ModifierId = Id<struct ModifierTag>;

struct ChartModifier {
    ModifierId id;
    std::string label;
    Sourced<int> value;
    int most = 1;
    /// Modifiers of one group exclude each other.
    std::string group;
    /// What the value counts, unless it is added to the die: "column".
    std::string unit;
    /// In place of a value that is no plain number: "×1/2".
    std::string formula;
};

/// How many times each modifier applies.
using Picks = std::map<ModifierId, int>;

inline int countOf(const Picks& picks, const ModifierId& id) {
    const auto found = picks.find(id);
    return found == picks.end() ? 0 : found->second;
}

inline void setCount(Picks& picks, const ModifierId& id, int count) {
    if (count == 0) {
        picks.erase(id);
    } else {
        picks[id] = count;
    }
}

} // namespace adjutant
