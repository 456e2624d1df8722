#pragma once

#include "core/rules/eia/units/army.h"

namespace adjutant::eia {

inline constexpr int mostShips = 10000;

/// A fleet of a campaign, or all the ships of a navy that was typed in.
struct Squadron {
    NationId nation;
    int ships = 0;
    UnitId unit{};
    std::string power;
    std::string name;
    /// Once the battle is fought.
    int sunk = 0;

    bool operator==(const Squadron&) const = default;
};

/// One side of a naval battle.
struct Navy {
    std::string name;
    std::string side;
    std::vector<Squadron> squadrons;
    int fleets = 1;
    bool admiral = false;
    /// In a campaign, its fleets and leaders.
    std::vector<UnitId> units;
    std::string admiralsName;

    int ships() const;
    bool operator==(const Navy&) const = default;
};

Result<> checkNavy(const Navy& navy);
/// Shares the losses among the fleets by their ships; the largest remainders take the odd ones.
void sink(Navy& navy, int losses);

} // namespace adjutant::eia
