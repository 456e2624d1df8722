#pragma once

#include "core/dice/resolution.h"
#include "core/rules/eia/units/campaign.h"

namespace adjutant::eia {

struct NavalResult {
    /// Ending::BothBreak where neither side has a ship left.
    Ending outcome = Ending::BothBreak;
    Both<int> losses;
    /// The loser's loss.
    int politicalPoints = 0;

    auto operator<=>(const NavalResult&) const = default;
};

/// What a die of a naval battle is for.
struct NavalDie {
    enum class Use { WindGauge, Fire };

    Use use = Use::WindGauge;
    Role role = Role::Attacker;

    auto operator<=>(const NavalDie&) const = default;
};

/// What becomes of a die whose faces all give the same.
enum class NeedlessDice { Rolled, Passed };

constexpr auto namesOf(NeedlessDice /*tag*/) {
    return nameList("rolled", "passed");
}

/// A naval battle, die by die.
class NavalBattle {
public:
    struct State {
        /// With the bonuses.
        Both<std::optional<int>> wind;
        /// The enemy's ships that each side has sunk.
        Both<std::optional<int>> sinks;
        /// The empty cell that a die has landed on.
        std::optional<CellRef> unfilled;

        auto operator<=>(const State&) const = default;
    };

    /// Nothing where a die has landed on an empty cell.
    using Outcome = std::optional<NavalResult>;

    /// The charts must outlive it.
    NavalBattle(const Charts& charts, Both<Navy> navies, NeedlessDice needless = {})
        : charts_(&charts), navies_(std::move(navies)), needless_(needless) {}

    const Both<Navy>& navies() const { return navies_; }

    static State start() { return {}; }

    std::optional<NavalDie> next(const State& state) const;
    std::optional<DieRequest> needs(const State& state) const;
    State advance(State state, Die die, Tracer tracer) const;
    Outcome outcome(const State& state, Tracer tracer = {}) const;

    int modifier(NavalDie die, Tracer tracer = {}) const;
    const Sourced<std::optional<int>>& cellFor(Role role, Die die) const;
    /// The ships with which the side fires.
    int firing(const State& state, Role role) const;
    std::vector<Award> awards(const NavalResult& result, Tracer tracer) const;

private:
    State take(State state, Die die, Tracer tracer) const;
    bool areFacesAlike(const State& state) const;

    const Charts* charts_;
    Both<Navy> navies_;
    NeedlessDice needless_;
};

/// A naval battle as a game keeps it.
struct SeaFight {
    /// With what each fleet lost.
    Both<Navy> navies;
    std::string place;
    NavalResult result;
    std::vector<Award> awards;
    NeedlessDice needless{};

    NavalBattle rules(const Charts& charts) const { return {charts, navies, needless}; }

    bool operator==(const SeaFight&) const = default;
};

} // namespace adjutant::eia
