#pragma once

#include "core/units/stat.h"

#include <map>
#include <set>

namespace adjutant {

/// With no name it is a whole corps, and with no corps either an army.
struct Division {
    std::string side;
    std::string name;
    std::string corps;

    auto operator<=>(const Division&) const = default;
};

/// What every unit has, whatever its rules.
struct BoardUnit {
    UnitId id{};
    std::string side;
    std::string player;
    std::string corps;
    std::string division;
    /// With as much of its formation as tells it from others of its side.
    std::string name;
    std::string bareName;
    /// "corps" or "fleet", where even fog does not hide that.
    std::string sort;
    bool isLeader = false;
    bool lost = false;
    /// The other sides do not know of a unit that is hidden, or yet to arrive.
    bool hidden = false;
    bool awaited = false;
    /// It has left the order of battle, but past entries still name it.
    bool removed = false;
    /// It stands in a battle that everybody watches, so fog does not cover it.
    bool inTheOpen = false;
    /// A counter on a map looks the same when nothing is left of it.
    bool lossIsSecret = false;

    bool inPlay() const { return !lost && !awaited && !removed; }

    /// "I Corps of France", where names repeat from side to side.
    std::string nameOnTable() const { return lossIsSecret ? name + " of " + side : name; }

    bool isUnseen() const { return hidden || awaited; }

    Division formation() const { return {side, division, corps}; }

    bool isIn(const Division& other) const {
        return side == other.side && division == other.name && corps == other.corps;
    }

    bool isUnder(const Division& other) const {
        return other.name.empty()
                   ? side == other.side && (other.corps.empty() || corps == other.corps)
                   : isIn(other);
    }
};

using BoardUnits = std::vector<BoardUnit>;

/// A number that somebody typed outright.
struct TypedFigure {
    EntryNumber entry{};
    /// What it replaced, as the game now stands.
    int found = 0;
};

/// The units of a game with their stats, as all general code knows them. A rule set keeps its units
/// in types of its own, and binds its stats to those.
class UnitList {
public:
    UnitList() = default;
    UnitList(const UnitList&) = default;
    UnitList& operator=(const UnitList&) = default;
    virtual ~UnitList() = default;

    /// In the order of battle, without those that were removed.
    virtual UnitIds unitIds() const { return {}; }

    virtual std::optional<BoardUnit> unit(UnitId /*id*/) const { return std::nullopt; }

    /// By its name, after any of its side and formations: "I Corps:1st Brigade".
    virtual Result<UnitId> pickUnit(std::string_view typed) const;
    /// Those of unitIds.
    BoardUnits boardUnits() const;
    bool areFriends(UnitId one, UnitId other) const;
    /// Refuses a unit that has not arrived.
    virtual Result<> checkOnTable(UnitId id) const;

    /// Nothing if the unit or side has no such stat.
    virtual std::optional<StatValue> stat(const Figure& /*figure*/) const { return std::nullopt; }

    /// As the order of battle gave it.
    virtual std::optional<StatValue> startingStat(const Figure& figure) const {
        return stat(figure);
    }

    /// Nothing if there is no such unit.
    virtual std::optional<std::string> sideOf(UnitId id) const;

    /// Empty where the sides do not take turns.
    virtual std::string movingSide() const { return {}; }

    /// Empty unless there are two sides.
    virtual std::string opponentOf(const std::string& /*side*/) const { return {}; }

    /// Refuses what the stat could hold, but this unit cannot now be given.
    virtual Result<> checkChange(const StatChange& /*change*/) const { return {}; }

    /// Whether the entry started from a state that has since been put right.
    bool isStale(EntryNumber number) const { return stale_.contains(number); }

    /// The latest for each figure.
    const std::map<Figure, TypedFigure>& typedFigures() const { return typed_; }

protected:
    /// Called only with a value of the type that `stat` gives.
    virtual void setStat(const Figure& /*figure*/, const StatValue& /*value*/) {}

    /// What a unit started with follows the strength that it gives or is given.
    virtual void moveStart(const Figure& /*figure*/, int /*by*/) {}

    void applyChange(const StatChange& change, EntryNumber entry);
    /// Call before a number is replaced by one that was typed outright.
    void noteTyped(const Figure& figure, EntryNumber entry);

    void markStale(EntryNumber entry) { stale_.insert(entry); }

private:
    std::set<EntryNumber> stale_;
    std::map<Figure, TypedFigure> typed_;
};

} // namespace adjutant
