#pragma once

#include "core/rules/republic/units/unit.h"

#include <any>

namespace adjutant::republic {

class Chart;

/// A value of a type that only its chart knows.
template <class Tag>
class ChartValue {
public:
    ChartValue() = default;

    template <class T>
        requires(!std::is_same_v<T, ChartValue>)
    explicit ChartValue(T value)
        : value_(std::move(value)), equal_([](const std::any& one, const std::any& other) {
              return std::any_cast<const T&>(one) == std::any_cast<const T&>(other);
          }) {}

    template <class T>
    T& as() {
        return std::any_cast<T&>(value_);
    }

    template <class T>
    const T& as() const {
        return std::any_cast<const T&>(value_);
    }

    bool isLike(const ChartValue& other) const { return value_.type() == other.value_.type(); }

    bool operator==(const ChartValue& other) const {
        return isLike(other) && (equal_ == nullptr || equal_(value_, other.value_));
    }

private:
    std::any value_;
    bool (*equal_)(const std::any&, const std::any&) = nullptr;
};

using Situation = ChartValue<struct SituationTag>;
using Outcome = ChartValue<struct OutcomeTag>;

enum class Role { Actor, Target, Tandem, Nearby };

/// The units in a situation; any part may be empty. The first of several leads.
struct Participants {
    UnitIds actors;
    UnitIds targets;
    std::optional<UnitId> tandem;
    /// It acts as one.
    std::optional<Division> division;
    /// For a leader's check: the units within 4" that took base hits.
    UnitIds nearby;

    UnitIds in(Role role) const;
    void set(Role role, const UnitIds& units);

    bool has(Role role) const { return !in(role).empty() || (role == Role::Actor && division); }

    /// Actors, targets and the tandem target.
    UnitIds involved() const;
    bool operator==(const Participants&) const = default;
};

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

/// All that the user chose, but for the dice.
struct Request {
    const Chart* chart = nullptr;
    Situation situation;
    Participants participants;
    /// The modifiers that came from the units. They follow the units unless the user changed them.
    Picks filled;
    /// The earlier round of this assault.
    std::optional<EntryNumber> continues;
    std::vector<Share> shares;
    /// The assault that this one breaks through from.
    std::optional<EntryNumber> breaksThrough;

    bool operator==(const Request&) const = default;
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
};

struct Ruled {
    Request request;
    Outcome outcome;
    Spreads spreads;
};

} // namespace adjutant::republic
