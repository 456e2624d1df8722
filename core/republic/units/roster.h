#pragma once

#include "core/republic/tables/charts.h"
#include "core/republic/units/unit.h"

// An order of battle: a unit's fields as text, and the rules that they must meet.
namespace adjutant::republic {

inline constexpr std::size_t mostUnits = 20000;
inline constexpr int mostBases = 99;
inline constexpr std::size_t longestName = 200;
inline constexpr std::size_t longestUnitNotes = 10000;

enum class RosterColumn { Side, Player, Division, Name, Kind, Grade, Bases, Gun, Leader, Notes };

constexpr auto namesOf(RosterColumn /*tag*/) {
    return nameList("side", "player", "division", "name", "kind", "grade", "bases", "gun", "leader",
                    "notes");
}

struct RosterLine {
    std::array<std::string, valuesOf<RosterColumn>().size()> cells;

    std::string& operator[](RosterColumn column) { return cells.at(toInt(column)); }

    const std::string& operator[](RosterColumn column) const { return cells.at(toInt(column)); }
};

RosterLine toLine(const Profile& profile);

/// Reads units one at a time. It remembers them, so that a repeated name is a fault and a side,
/// player or division keeps its first spelling.
class Muster {
public:
    explicit Muster(const Charts& charts) : charts_(&charts) {}

    /// `where` completes "… is already": "on line 4", "in the game".
    void remember(const Profile& profile, const std::string& where);
    /// Adds a message to `faults` for each thing that is wrong with the line.
    Profile read(const RosterLine& line, Strings& faults) const;

private:
    std::string spelling(RosterColumn column, const std::string& side,
                         const std::string& typed) const;
    void readType(const RosterLine& line, Profile& profile, Strings& faults) const;

    const Charts* charts_;
    std::map<std::string, std::string> spellings_;
    std::map<std::string, std::string> names_;
};

/// Refuses charts that lack a grade or gun of one of the units.
Result<> checkChartsFit(const Charts& charts, const std::vector<Unit>& units);

} // namespace adjutant::republic
