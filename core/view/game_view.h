#pragma once

#include "core/view/entry_view.h"
#include "core/view/owed_check.h"
#include "core/view/score.h"
#include "core/view/scoreboard.h"
#include "core/view/side_colour.h"

namespace adjutant {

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
    /// Its amendment only says on whom the hits fall, so it still stands.
    bool isShared = false;
};

/// A result as it now stands.
struct ShownResult {
    Card card;
    std::string footnote;
    bool struck = false;
    /// Sender::id, if it came from a phone.
    std::string sentAs;
    /// Its chart, while its player may say that they tapped the wrong die.
    ChartId correctable;
};

/// A game as one viewer may know it, made by copying in what they may know.
struct GameView {
    Moment moment;
    /// "Turn 3 · 11:20 · Union · Artillery phase"
    std::string momentText;
    Strings sides;
    std::vector<UnitView> units;
    std::vector<OwedCheck> owed;
    std::optional<Scoreboard> scoreboard;
    /// The latest entries, newest first.
    std::vector<ReportEntry> log;
    std::optional<ShownResult> lastResult;
    Scores scores;
    SideColours colours;
};

} // namespace adjutant
