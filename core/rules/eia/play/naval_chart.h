#pragma once

#include "core/charts/chart.h"
#include "core/rules/eia/charts/naval.h"

namespace adjutant::eia {

/// The situation of a naval battle.
struct Fleets {
    Both<Navy> navies;
    std::string place;
    NeedlessDice needless{};

    bool operator==(const Fleets&) const = default;
};

/// Its outcome is a NavalBattle::Outcome.
const Chart& navalBattleChart();
Request navalRequest(Fleets fleets);
Ruled ruledOf(const SeaFight& fight);

} // namespace adjutant::eia
