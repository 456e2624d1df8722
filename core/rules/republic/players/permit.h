#pragma once

#include "core/game/players/player_rolls.h"
#include "core/rules/republic/charts/chart.h"
#include "core/rules/republic/rulings/owed.h"

namespace adjutant::republic {

/// What one seat may roll, as the game stands.
class Permit {
public:
    Permit(const Game& game, const Seat& seat);

    bool owns(const Unit& unit) const { return seat_.owns(unit.profile.side, unit.profile.player); }

    /// Of the seat's side, those that it has yet to arrive included.
    const std::vector<Unit>& friends() const { return friends_; }

    /// Those of the enemy's that the seat knows of, with only what it knows.
    const std::vector<Unit>& enemies() const { return enemies_; }

    Result<> check(const Chart& chart, const Unit& actor) const;
    Result<> check(const Chart& chart, const Division& division) const;
    /// The modifiers that follow from the units' cards.
    Picks fixedPicks(Request request) const;
    /// The request that a phone's options stand for, if the seat may make it.
    Result<Request> read(const Chart& chart, const Options& options) const;

    std::vector<Opening> openings() const;

private:
    const Check* owedBy(const Chart& chart, std::optional<UnitId> unit,
                        const std::optional<Division>& division = {}) const;
    Result<UnitId> pick(const Chart& chart, Role role, const std::string& typed) const;
    Result<> readUnits(const Input& input, const Options& options, Request& request) const;
    Result<> checkPicks(Request request) const;
    void addProposed(const Chart& chart, const Unit& actor, Options& options) const;

    const Game& game_;
    const Seat& seat_;
    std::vector<Unit> friends_;
    std::vector<Unit> enemies_;
    std::vector<Check> owed_;
};

/// Whether only the unit's card may say it.
inline bool isOnCard(const Input& input) {
    return input.onCard || input.givenBy;
}

/// Whether it comes from the unit, and so only the umpire may change it.
bool isBeyondPlayers(const Input& input);

/// Those that have yet to fire in this phase.
int basesToFire(const Board& board, const UnitIds& batteries);

} // namespace adjutant::republic
