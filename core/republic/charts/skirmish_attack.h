#pragma once

#include "core/republic/charts/chart.h"

namespace adjutant::republic {

using SkirmisherId = Id<struct SkirmisherTag>;

enum class SkirmishEffect { Flee, None, Hit };

constexpr auto namesOf(SkirmishEffect /*tag*/) {
    return nameList("flee", "none", "hit");
}

struct SkirmishAttack {
    SkirmisherId skirmisher;
    Picks picks;
    bool operator==(const SkirmishAttack&) const = default;
};

struct SkirmishAttackResult {
    SkirmishEffect effect = SkirmishEffect::None;
    auto operator<=>(const SkirmishAttackResult&) const = default;
};

inline Input skirmisherInput(const Bound<SkirmisherId>& type) {
    return {"skirmisher", "Skirmisher", "The type of skirmisher", rowChoice("skirmish", type)};
}

const Chart& skirmishAttackChart();

} // namespace adjutant::republic
