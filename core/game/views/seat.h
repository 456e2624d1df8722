#pragma once

#include "core/game/rule_set.h"

namespace adjutant {

/// Whom a phone's link is for. Spectators have no side.
struct Seat {
    std::string side;
    std::string player;

    Viewer viewer() const { return side.empty() ? Viewer::spectator() : Viewer::ofSide(side); }

    /// "Union: Left wing", "Spectators"
    std::string title() const { return side.empty() ? "Spectators" : join({side, player}, ": "); }

    /// A unit with no player is everyone's on its side.
    bool owns(const std::string& unitsSide, const std::string& unitsPlayer) const {
        return unitsSide == side && (unitsPlayer == player || unitsPlayer.empty());
    }

    auto operator<=>(const Seat&) const = default;
};

} // namespace adjutant
