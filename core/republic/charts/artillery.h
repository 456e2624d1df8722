#pragma once

#include "core/dice/resolution.h"
#include "core/republic/text/wording.h"

namespace adjutant::republic {

struct TargetResult {
    Morale morale = Morale::Formed;
    /// From this shot alone.
    int panicHits = 0;
    std::optional<ReactionId> reaction;
    auto operator<=>(const TargetResult&) const = default;
};

struct Artillery {
    static constexpr Chart chart = Chart::Artillery;
    GunId gun;
    std::optional<Inches> range;
    Picks picks;
    bool tandem = false;
    std::optional<Troops> target;

    /// A hit removes a skirmish marker, and leaves its unit untouched.
    bool isAtMarker() const { return countOf(picks, modifier::skirmishTarget) > 0; }

    bool operator==(const Artillery&) const = default;
};

struct ArtilleryResult {
    Hits hits;
    std::optional<int> tandemMoraleHits;
    std::optional<TargetResult> target;
    auto operator<=>(const ArtilleryResult&) const = default;
};

Result<OneDie<ArtilleryResult>> prepare(const Charts& charts, const Artillery& fire, Tracer tracer);
std::string action(const Charts& charts, const Artillery& fire, const Names& names);
Verdict verdict(const Charts& charts, const Artillery& fire, const ArtilleryResult& result,
                const Names& names);

/// What these hits do to the targets of a situation that prepare() accepts.
ArtilleryResult applyFire(const Charts& charts, const Artillery& fire, const Hits& hits,
                          Tracer tracer);
/// How far the gun can fire; nothing if it cannot fire at all.
std::optional<Inches> longestRange(const Charts& charts, const Gun& gun);

} // namespace adjutant::republic
