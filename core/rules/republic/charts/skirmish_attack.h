#pragma once

#include "core/rules/republic/charts/chart.h"

namespace adjutant::republic {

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
    input::Choice choice = rowChoice("skirmish", type);
    choice.usualId = "trained";
    choice.describesUnit = true;
    return {"skirmisher", "Skirmisher", "The type of skirmisher", choice};
}

/// Those that it last used, or else those of its kind and grade.
SkirmisherId skirmishersOf(const Charts& charts, const Unit& unit);

const RepublicChart& skirmishAttackChart();

} // namespace adjutant::republic
