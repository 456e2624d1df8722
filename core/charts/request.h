#pragma once

#include "core/tables/chart_set.h"
#include "core/tables/modifier.h"
#include "core/units/unit_list.h"

#include <any>

namespace adjutant {

class Chart;
using ChartPtr = std::shared_ptr<const Chart>;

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

    bool isEmpty() const { return !value_.has_value(); }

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
/// How a result falls on the several units of a side.
using Sharing = ChartValue<struct SharingTag>;
/// What a chart keeps of its dice, to share a result out later.
using Workings = ChartValue<struct WorkingsTag>;

/// What a unit is in a roll. A tandem target stands behind the target.
enum class Part { Actor, Target, Tandem, Nearby };

/// The units in a situation; any part may be empty. The first of several leads.
struct Participants {
    UnitIds actors;
    UnitIds targets;
    std::optional<UnitId> tandem;
    /// It acts as one.
    std::optional<Division> division;
    /// For a leader's check: the units near him that took hits.
    UnitIds nearby;

    UnitIds in(Part part) const;
    void set(Part part, const UnitIds& units);

    bool has(Part part) const { return !in(part).empty() || (part == Part::Actor && division); }

    /// Actors, targets and the tandem target.
    UnitIds involved() const;
    bool operator==(const Participants&) const = default;
};

/// All that the user chose, but for the dice.
struct Request {
    ChartPtr chart;
    Situation situation;
    Participants participants;
    /// The modifiers that came from the units. They follow the units unless the user changed them.
    Picks filled;
    /// The earlier roll that calls for this one at once, as a round of an assault does.
    std::optional<EntryNumber> continues;
    /// Empty until the owner has shared the result out.
    Sharing sharing;
    /// The fight that this one breaks through from.
    std::optional<EntryNumber> breaksThrough;
    /// In place of each die.
    std::optional<int> total;
    /// Under fog, everyone may read it though it names no unit.
    bool isPublic = false;
    /// The charts that hold its table, where the game's do not.
    ChartSetPtr ownTables;

    /// As `filled`, for the modifiers that the target has of its own.
    Picks targetFilled;

    bool operator==(const Request&) const = default;
};

struct Ruled {
    Request request;
    Outcome outcome;
    Workings workings;
};

/// A roll that the rules call for, and who is to make it.
struct Demand {
    /// To share a result out takes no die.
    enum class Kind { Roll, AtOnce, Breakthrough, Share };

    Kind kind = Kind::Roll;
    std::optional<UnitId> unit;
    std::optional<Division> division;
    /// The earlier roll that calls for it.
    std::optional<EntryNumber> calledBy;

    bool operator==(const Demand&) const = default;
};

} // namespace adjutant
