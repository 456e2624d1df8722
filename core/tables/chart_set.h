#pragma once

#include "core/tables/labels.h"

#include <memory>
#include <set>

namespace adjutant {

/// The date printed on a chart as six digits: month, day, year.
struct ChartRevision {
    int year = 0;
    int month = 0;
    int day = 0;

    static std::optional<ChartRevision> parse(std::string_view text);
    std::string digits() const;
    /// "27 January 2025"
    std::string date() const;
    auto operator<=>(const ChartRevision&) const = default;
};

struct ChartInfo {
    std::string title;
    std::string rulesVersion;
    std::string scale;
    std::string notice;
    std::optional<ChartRevision> revision;

    /// "Republic 1.0 · 15-18 mm · revision 012725 (27 January 2025)"
    std::string strip() const;

    /// Whether a row of the settings table is one of these.
    static bool holds(std::string_view setting) {
        return setting == "title" || setting == "rules-version" || setting == "scale" ||
               setting == "notice" || setting == "revision";
    }
};

using PhaseId = Id<struct PhaseTag>;
/// A chart as the command line names it.
using ChartId = Id<struct ChartTag>;

enum class PhaseTime { PlayerTurn, EndOfTurn };

constexpr auto namesOf(PhaseTime /*tag*/) {
    return nameList("player-turn", "end-of-turn");
}

struct Phase {
    PhaseId id;
    PhaseTime when = PhaseTime::PlayerTurn;
    std::vector<ChartId> charts;
    bool standIn = false;
};

namespace own {
class TableChart;
struct Rulebook;
} // namespace own

/// A checked pack. Each rule set derives from it and adds its typed tables.
struct ChartSet {
    ChartSet() = default;
    ChartSet(const ChartSet&) = delete;
    ChartSet& operator=(const ChartSet&) = delete;
    virtual ~ChartSet() = default;

    Pack pack;
    Labels labels;
    ChartInfo info;
    /// Player-turn phases come first. Empty where a turn has no phases.
    std::vector<Phase> phases;
    /// Where the rules say how long a turn is.
    std::optional<int> minutesATurn;
    /// The user's own charts, in the order of their index.
    std::vector<std::shared_ptr<const own::TableChart>> ownCharts;

    /// Its stats, and all that those charts do with them.
    std::shared_ptr<const own::Rulebook> rulebook;
    /// How paper writes a threshold: "3-8" for the 3 under a 9.
    std::map<CellRef, std::string> onPaper;
    /// Cells that another table has replaced.
    std::set<CellRef> unread;

    /// Those that a rule can read.
    int standIns() const;
    /// Takes the pack, and reads the labels and the info strip from it.
    void readCommonTables(Pack source, Faults& faults);
    /// A phase may name these charts, and the user's own.
    void readTurnSequence(Strings chartIds, Faults& faults);
};

using ChartSetPtr = std::shared_ptr<const ChartSet>;

} // namespace adjutant
