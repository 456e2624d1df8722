#pragma once

#include "core/tables/reference.h"
#include "core/view/game_view.h"
#include "core/view/score.h"
#include "core/view/seat.h"

#include <functional>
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
    /// "Victory: Union", or the umpire's words.
    std::string verdict;
    std::string summary;
    std::string strengthNoun;
    std::vector<Snapshot> course;
    std::vector<ReportEntry> entries;
    std::vector<UnitView> units;
    std::vector<DiceRun> dice;
    /// "Turn 3 · 11:20", for every turn played.
    std::map<int, std::string> turns;
    /// At the end of each turn.
    std::map<int, Scores> scores;
    /// It covers only some of the turns.
    bool isPart = false;
    /// Where play stopped, and the checks that are owed.
    std::string standing;
};

/// One player's page.
struct PlayersSheet {
    Seat seat;
    /// See Document::readers.
    std::string readers;
    /// It holds that player's secrets, and so may have their code.
    bool isOwn = false;
    /// None where the rules have no units, and the page is only for the code.
    std::vector<UnitView> units;
    Strings owed;
    /// Those for its side alone.
    Strings notes;
};

struct PlayersSheets {
    std::string title;
    std::string moment;
    std::string points;
    /// Whether all units have the same tracks, which can then be columns.
    bool tracksAreAlike = false;
    std::vector<PlayersSheet> pages;
};

/// The charts in use, which are no secret.
struct QuickReference {
    ChartSetPtr charts;
    Reference ofRules;
    Reference ofUser;
    /// Whether the user's charts stand beside those of a published game.
    bool hasHouseCharts = false;
};

/// Whom a printout with this viewer's secrets is for; empty for a spectator.
std::string readersOf(const Viewer& viewer);

/// In the order in which each group first comes.
std::vector<std::vector<UnitView>> groupedBy(const std::vector<UnitView>& units,
                                             std::string UnitView::* key);

} // namespace adjutant
