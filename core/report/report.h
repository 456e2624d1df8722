#pragma once

#include "core/game/views/view.h"

#include <map>

namespace adjutant {

/// Told how much is done of how much; returning false cancels the work.
using Progress = std::function<bool(std::size_t done, std::size_t total)>;

struct ReportOptions {
    std::string title;
    /// A printout gets passed around, so it holds no secret unless that is asked for.
    Viewer viewer = Viewer::spectator();
    bool reasons = false;
    bool undone = true;
    std::optional<int> firstTurn;
    std::optional<int> lastTurn;
    /// Only the entries that concern this side, or this unit.
    std::string side;
    std::optional<UnitId> unit;
};

struct ReportEntry {
    EntryView view;
    /// "Turn 3 · Union · Artillery phase"
    std::string moment;
    /// A heading within the phase, such as a round.
    std::string chapter;
    /// "die 9 · 10% chance"
    std::string roll;
    std::string standing;

    Strings reasons;
};

/// Every side's figures at one point of the game.
struct Snapshot {
    /// Empty within a turn.
    std::string label;
    int turn = 1;
    /// The last entry that leaves the figures so.
    EntryNumber upTo{};
    std::vector<SideTotals> sides;
};

struct DiceRun {
    std::string side;
    /// How often each face came up.
    std::vector<int> counts;

    int rolls() const;
    double mean() const;
    /// How the run compares with a fair die.
    std::string verdict() const;
};

/// The one model behind every printout and export. It holds only what its viewer may know.
struct Report {
    std::string title;
    /// See Document::readers.
    std::string readers;
    /// Captions and their text: date, players, rules.
    std::vector<std::pair<std::string, std::string>> facts;
    std::string strengthNoun;
    std::vector<Snapshot> course;
    std::vector<ReportEntry> entries;
    std::vector<UnitView> units;
    std::vector<DiceRun> dice;
    /// "Turn 3 · 11:20", for every turn played.
    std::map<int, std::string> turns;
    /// Storyteller::pointsOn at the end of each turn.
    std::map<int, std::string> points;
    /// It covers only some of the turns.
    bool isPart = false;
    /// Where play stopped, and the checks that are owed.
    std::string standing;
};

/// Whom a printout with this viewer's secrets is for; empty for a spectator.
std::string readersOf(const Viewer& viewer);

/// In the order in which each group first comes.
std::vector<std::vector<UnitView>> groupedBy(const std::vector<UnitView>& units,
                                             std::string UnitView::* key);

Result<Report> makeReport(const Game& game, const ReportOptions& options,
                          const Progress& progress = {});

} // namespace adjutant
