#pragma once

#include "core/rules/eia/charts/battle.h"

namespace adjutant::eia {

/// A corps in the table of a day's losses.
struct LossesRow {
    std::string corps;
    /// "3 inf, 1 cav"
    std::string inBattle;
    std::string inPursuit;
    int left = 0;
};

std::vector<LossesRow> lossesByCorps(const Charts& charts, const Battle& battle, Role role);

/// One loss, taken by other troops.
struct LossMove {
    /// "1 inf to III Corps", "1 inf as 1 cav of IV Corps"
    std::string words;
    Fallen fallen;
};

/// Each other place for one of that corps's losses. The rules may still refuse some.
std::vector<LossMove> lossMoves(const Charts& charts, const Battle& battle, Role role,
                                const std::string& corps, std::vector<int> Fallen::* dead);

} // namespace adjutant::eia
