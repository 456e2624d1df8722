#pragma once

#include "core/base/text.h"

namespace adjutant {

/// Whoever looks at a game. Sides and spectators see less under fog.
struct Viewer {
    enum class Role { Umpire, Side, Spectator };
    Role role = Role::Umpire;
    std::string side;

    static Viewer umpire() { return {}; }

    static Viewer spectator() { return {Role::Spectator, {}}; }

    static Viewer ofSide(std::string name) { return {Role::Side, std::move(name)}; }

    bool knowsSecretsOf(const std::string& owner) const {
        return role == Role::Umpire || (role == Role::Side && side == owner);
    }

    bool operator==(const Viewer&) const = default;
};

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
