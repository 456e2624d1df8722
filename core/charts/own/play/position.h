#pragma once

#include "core/charts/own/rulebook.h"
#include "core/charts/request.h"

namespace adjutant::own {

/// Some of a position's units, a bit for each. The lowest leads.
using Party = std::uint64_t;

inline constexpr std::size_t mostInRoll = 60;

/// Their places in the position, the leader first.
std::vector<std::size_t> membersOf(Party party);

struct Roles {
    Party actors = 0;
    Party targets = 0;

    Roles swapped() const { return {targets, actors}; }

    auto operator<=>(const Roles&) const = default;
};

/// What the dice show, with no modifier.
struct Throw {
    /// Of a pool, how many dice count.
    int first = 0;
    /// Of an opposed roll.
    int second = 0;
    /// By face, how many dice show it. Below 0, or past the end, where that is not known.
    std::vector<int> faces;

    auto operator<=>(const Throw&) const = default;
};

/// A roll, as the clauses of its result see it.
struct Rolled {
    Throw natural;
    int total = 0;
    bool isOpposed = false;
    const Picks* picks = nullptr;
    const Picks* targetPicks = nullptr;
};

/// Whom a sum or a condition speaks of.
struct Viewpoint {
    Roles roles;
    Party subject = roles.actors;
    /// Null but in a result.
    const Rolled* roll = nullptr;
    /// Every stat is read as it started.
    bool atStart = false;

    /// Nobody where a tie leaves no winner.
    Party partyOf(Owner owner) const;
};

/// The stats of a roll's units, of their sides and of the game, as plain numbers that are quick to
/// copy. A part for which no unit is picked has a blank one, whose values the user gives.
class Position {
public:
    /// With `only`, it reads no other stat.
    static Position of(const Rulebook& book, const UnitList& board, const Participants& units,
                       const std::vector<std::size_t>* only = nullptr);

    const Rulebook& book() const { return *book_; }

    /// As the units were picked.
    Roles roles() const { return cast_->roles; }

    std::size_t unitCount() const { return cast_->units.size(); }

    UnitId idOf(std::size_t unit) const { return cast_->units[unit]; }

    UnitIds idsOf(Party party) const;
    bool isBlank(Party party) const;
    /// The figure that this stat is, for the unit.
    Figure figureOf(std::size_t unit, std::size_t stat) const;
    /// Nothing where the unit, or its side, has no such stat or is blank.
    std::optional<int> kept(std::size_t unit, std::size_t stat) const;

    void keep(std::size_t unit, std::size_t stat, int value) {
        values_[placeOf(unit, stat)] = value;
    }

    /// All that is kept, which tells one position from another with the same units.
    const std::vector<int>& values() const { return values_; }

    void setValues(const std::vector<int>& values) { values_ = values; }

    /// Kept or worked out.
    Result<int> valueOf(std::size_t unit, std::size_t stat, bool atStart = false) const;
    Result<int> valueOf(const StatOf& stat, const Viewpoint& from) const;
    Result<int> total(const Sum& sum, const Viewpoint& from) const;
    Result<bool> holds(const Condition& condition, const Viewpoint& from) const;
    /// The modifiers that tick themselves. One whose condition cannot be tested does not.
    Picks ticked(const ModifierMenu& menu, Roles roles) const;
    Party withoutLost(Party party) const;
    /// Whether one of these is of a unit that is not picked.
    bool lacksUnits(const std::vector<StatOf>& stats, const Viewpoint& from) const;

    bool operator==(const Position& other) const {
        return book_ == other.book_ && values_ == other.values_ &&
               cast_->units == other.cast_->units;
    }

private:
    struct Cast {
        UnitIds units;
        Roles roles;
        /// By unit, the place of its side.
        std::vector<std::size_t> sideOf;
        Strings sides;
        std::vector<int> starting;
    };

    std::size_t placeOf(std::size_t unit, std::size_t stat) const;
    /// Whether only the user can say it.
    bool isUnknown(std::size_t unit, std::size_t stat) const;
    Result<Fraction> exact(const Sum& sum, const Viewpoint& from) const;
    Result<Fraction> operandOf(const Sum::Term& term, const Viewpoint& from) const;
    Result<bool> passes(const Condition::Test& test, const Viewpoint& from) const;

    const Rulebook* book_ = nullptr;
    std::shared_ptr<const Cast> cast_;
    /// A row of stats for each unit, then for each side, and one for the game.
    std::vector<int> values_;
};

/// The modifiers of any chart that tick themselves for these units, or with `swapped` for the
/// target.
Picks selfTicked(const ChartSet& charts, const UnitList& board, const Participants& units,
                 const ModifierMenu& menu, bool swapped);

} // namespace adjutant::own
