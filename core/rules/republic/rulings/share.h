#pragma once

#include "core/charts/request.h"
#include "core/rules/republic/tables/values.h"

namespace adjutant::republic {

/// What the shares of a side add up to.
enum class ShareOf {
    Cell,  ///< The cell's hits. Those of the natural dice come on top.
    Total, ///< All that the first unit took, its hits from the natural dice included.
    Each,  ///< The cell's M and P for every unit, and its B between them.
};

constexpr auto namesOf(ShareOf /*tag*/) {
    return nameList("cell", "total", "each");
}

/// One unit's part of the hits on its side.
struct Share {
    UnitId unit{};
    Hits hits;
    ShareOf of = ShareOf::Cell;

    bool operator==(const Share&) const = default;
};

/// How the hits of the dice that were rolled fall on a side of several units.
struct Spread {
    /// Those of the cells, which the umpire may share out.
    Hits cell;
    /// The morale hits of the natural dice on each unit, the first included.
    std::vector<int> natural;

    bool operator==(const Spread&) const = default;
};

/// None for a side of one unit, and for a result that the umpire chose.
struct Spreads {
    std::optional<Spread> attacker;
    std::optional<Spread> defender;

    bool operator==(const Spreads&) const = default;
};

using Shares = std::vector<Share>;

inline Shares sharesOf(const Request& request) {
    return request.sharing.isEmpty() ? Shares{} : request.sharing.as<Shares>();
}

inline Sharing asSharing(Shares shares) {
    return shares.empty() ? Sharing() : Sharing(std::move(shares));
}

inline Spreads spreadsOf(const Ruled& ruled) {
    return ruled.workings.isEmpty() ? Spreads{} : ruled.workings.as<Spreads>();
}

} // namespace adjutant::republic
