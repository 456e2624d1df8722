#pragma once

#include "core/charts/chart.h"
#include "core/game/rolls/checks.h"
#include "core/view/form.h"
#include "core/view/roll_request.h"
#include "core/view/seat.h"

namespace adjutant {

/// What one seat may roll on any chart, as the game stands.
class Permit {
public:
    Permit(const Game& game, const Seat& seat);

    /// Of the seat's side, those that it has yet to arrive included.
    const BoardUnits& friends() const { return friends_; }

    /// Those of the enemy's that the seat knows of, with only what it knows.
    const BoardUnits& enemies() const { return enemies_; }

    Result<> check(const Chart& chart, const BoardUnit& actor) const;
    Result<> check(const Chart& chart, const Division& division) const;
    /// The modifiers that follow from the units' cards.
    Picks fixedPicks(Request request) const;
    /// Whether the chart is rolled only for one of the seat's units.
    bool needsUnit(const Chart& chart) const;
    /// Whether its condition, and not the player, says if it counts.
    bool ticksItself(const Request& request, const ChartModifier& modifier) const;
    /// The request that a phone's options stand for, if the seat may make it.
    Result<Request> read(const RollRequest& asked) const;
    std::vector<Opening> openings() const;

private:
    bool owns(const BoardUnit& unit) const { return seat_.owns(unit.side, unit.player); }

    const Check* owedBy(const Chart& chart, const Demand& who) const;
    Result<UnitId> pick(const Request& request, const input::Units& units,
                        const std::string& typed) const;
    Result<> readUnits(const Input& input, const Options& options, Request& request) const;
    Result<> checkPicks(Request request) const;
    void addOpeningsForUnits(const Chart& chart, std::vector<Opening>& all) const;

    const Game& game_;
    const Seat& seat_;
    BoardUnits friends_;
    BoardUnits enemies_;
    std::vector<Check> owed_;
};

/// Whether it comes from the unit, and so only the umpire may change it.
bool isBeyondPlayers(const Input& input, const Request& request);

} // namespace adjutant
