#pragma once

#include "core/dice/die.h"
#include "core/tables/chart_set.h"

#include <chrono>

namespace adjutant {

enum class EntryKind {
    Ruling, ///< A chart was resolved.
    Change, ///< Units or armies were changed by hand.
    Note,
    NextPhase,
    Charts, ///< Other charts are used from here on.
    Fog,    ///< Fog of war falls.
    Reveal, ///< Fog of war lifts.
    Amend,
    Overrule,
    Void,
    Undo,
    Redo,
    Scenario, ///< The title, the clock or the sides are changed.
    NoUmpire, ///< Fog falls on the laptop too.
    Umpire,   ///< It lifts from the laptop alone.
};

constexpr auto namesOf(EntryKind /*tag*/) {
    return nameList("ruling", "change", "note", "next-phase", "charts", "fog", "reveal", "amend",
                    "overrule", "void", "undo", "redo", "scenario", "no-umpire", "umpire");
}

struct Moment {
    int turn = 1;
    /// Empty at the end of a turn, and where sides do not take turns.
    std::string side;
    PhaseId phase;
    bool operator==(const Moment&) const = default;
};

using Timestamp = std::chrono::sys_seconds;

/// What later entries have made of an entry.
struct Standing {
    bool undone = false;
    std::optional<EntryNumber> voidedBy;
    std::optional<EntryNumber> amendedBy;

    bool counts() const { return !undone && !voidedBy; }

    bool operator==(const Standing&) const = default;
};

/// An entry with whatever the viewer may not know left out.
struct EntryView {
    EntryNumber number{};
    EntryKind kind = EntryKind::Note;
    std::optional<EntryNumber> refersTo;
    Timestamp time;
    Moment moment;
    ChartId chart;
    std::string sentence;
    Standing standing;
    bool whole = true;
    /// The player whose phone it came from, which `sentence` tells too.
    std::string sender;

    // Empty unless the view is whole.
    Dice dice;
    /// Where the dice were given only as their total.
    std::optional<int> total;
    std::optional<double> chance;
    bool stale = false;
    bool standIns = false;

    /// For a change of phase: its sentence where a heading has already named the phase.
    std::optional<std::string> underHeading;

    /// Whether it no longer stands as written.
    bool isStruck() const { return !standing.counts() || standing.amendedBy; }
};

/// "die 9 · 10%"
std::string rollText(const EntryView& view);

/// The roll, the mark of a stand-in and the standing together.
std::string footnoteText(const EntryView& view, const std::string& standing);

std::string entryLine(const EntryView& view, const std::string& standing);

} // namespace adjutant
