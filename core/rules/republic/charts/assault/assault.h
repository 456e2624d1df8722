#pragma once

#include "core/rules/republic/charts/assault/assault_table.h"
#include "core/rules/republic/charts/chart.h"

namespace adjutant::republic {

struct AssaultSide {
    Troops troops;
    Picks picks;
    /// The side's other units. They add nothing to its score, but suffer from its natural die.
    std::vector<Troops> supports;
    bool operator==(const AssaultSide&) const = default;
};

struct Assault {
    AssaultColumnId column;
    Arm arm = Arm::Infantry;
    bool allOut = false;
    AssaultSide attacker;
    AssaultSide defender;
    /// Rounds already fought in earlier entries.
    int roundsFought = 0;
    /// Stop after one round, to be taken up again, instead of fighting to the end.
    bool oneRound = false;
    bool operator==(const Assault&) const = default;
};

enum class AssaultEnd { Panic, BreakOff };

constexpr auto namesOf(AssaultEnd /*tag*/) {
    return nameList("panic", "break-off");
}

/// Of the side's first unit. The hits are those of the rounds of one entry.
struct AssaultSideResult {
    Morale morale = Morale::Formed;
    int baseHits = 0;
    int panicHits = 0;
    std::optional<ReactionId> reaction;
    /// Whether the natural dice took another of its units past demoralized.
    bool supportPanics = false;

    bool panics() const { return panicHits > 0 || supportPanics; }

    auto operator<=>(const AssaultSideResult&) const = default;
};

struct AssaultResult {
    int rounds = 0;
    /// None while the assault goes on.
    std::optional<AssaultEnd> end;
    bool breakthrough = false;
    AssaultSideResult attacker;
    AssaultSideResult defender;
    auto operator<=>(const AssaultResult&) const = default;
};

/// The table that this kind of assault reads, with only these columns of results, or with all.
DisplayTable assaultGrid(const Charts& charts, const AssaultColumn& column, Strings results);

const RepublicChart& assaultChart();

} // namespace adjutant::republic
