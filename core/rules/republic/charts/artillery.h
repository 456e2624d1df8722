#pragma once

#include "core/rules/republic/charts/chart.h"

namespace adjutant::republic {

struct RangeColumn {
    /// A column that only shifts can reach has a number of shifts and no range.
    int shifts = 0;
    Inches reach;
};

struct TargetResult {
    Morale morale = Morale::Formed;
    /// From this shot alone.
    int panicHits = 0;
    std::optional<ReactionId> reaction;
    auto operator<=>(const TargetResult&) const = default;
};

struct Artillery {
    GunId gun;
    std::optional<Inches> range;
    Picks picks;
    bool tandem = false;
    std::optional<Troops> target;

    /// A hit removes a skirmish marker, and leaves its unit untouched.
    bool isAtMarker() const { return countOf(picks, {"skirmish-target"}) > 0; }

    bool operator==(const Artillery&) const = default;
};

struct ArtilleryResult {
    Hits hits;
    std::optional<int> tandemMoraleHits;
    std::optional<TargetResult> target;
    auto operator<=>(const ArtilleryResult&) const = default;
};

const std::vector<Sourced<RangeColumn>>& rangeColumns(const Charts& charts);
/// How far the gun can fire; nothing if it cannot fire at all.
std::optional<Inches> longestRange(const Charts& charts, const GunId& gun);

/// What moves the shot along its row: "◀ die 9", "◀ deep target".
Strings shiftsOf(const Charts& charts, const Artillery& fire, std::optional<Die> die);

const RepublicChart& artilleryChart();

} // namespace adjutant::republic
