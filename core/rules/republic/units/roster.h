#pragma once

#include "core/rules/republic/tables/charts.h"
#include "core/rules/republic/units/unit.h"
#include "core/units/roster/roster_table.h"

// An order of battle: a unit's fields as text, and the rules that they must meet.
namespace adjutant::republic {

inline constexpr int mostBases = 99;
inline constexpr std::size_t longestName = 200;
inline constexpr std::size_t longestUnitNotes = 10000;

enum class RosterColumn {
    Side,
    Player,
    Division,
    Name,
    Kind,
    Grade,
    Bases,
    Gun,
    Leader,
    Notes,
    Corps,
    Arrives,
    Entry,
    Morale,
    Damage
};

constexpr auto namesOf(RosterColumn /*tag*/) {
    return nameList("side", "player", "division", "name", "kind", "grade", "bases", "gun", "leader",
                    "notes", "corps", "arrives", "entry", "morale", "damage");
}

struct RosterLine {
    std::array<std::string, valuesOf<RosterColumn>().size()> cells;

    std::string& operator[](RosterColumn column) { return cells.at(toInt(column)); }

    const std::string& operator[](RosterColumn column) const { return cells.at(toInt(column)); }
};

inline FieldId fieldOf(RosterColumn column) {
    return {nameOf(column)};
}

RosterLine toLine(const Profile& profile);
/// Whether the text is a leader's class and rating, such as E3.
bool isRating(std::string_view text);

/// Reads units one at a time. It remembers them, so that a name repeated in its division is a
/// fault, and a side, player or formation keeps its first spelling.
class RosterReader {
public:
    RosterReader(const Charts& charts, std::optional<Clock> clock)
        : charts_(&charts), clock_(clock) {}

    /// `where` completes "… is already": "on line 4", "in the game".
    void remember(const Profile& profile, const std::string& where);
    /// Adds to `faults` each thing that is wrong with the line.
    Profile read(const RosterLine& line, std::vector<RosterFault>& faults) const;
    /// As the side spells that player.
    Result<std::string> player(const std::string& side, const std::string& typed) const;

private:
    std::string spelling(RosterColumn column, const std::string& side,
                         const std::string& typed) const;
    void readType(const RosterLine& line, Profile& profile, std::vector<RosterFault>& faults) const;
    void readStart(const RosterLine& line, Profile& profile,
                   std::vector<RosterFault>& faults) const;

    const Charts* charts_;
    std::optional<Clock> clock_;
    std::map<std::string, std::string> spellings_;
    std::map<std::string, std::string> names_;
};

/// Refuses charts that lack a grade or gun of one of the units.
Result<> checkChartsFit(const Charts& charts, const std::vector<Unit>& units);

} // namespace adjutant::republic
