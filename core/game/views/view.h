#pragma once

#include "core/game/game.h"

// The one filter through which every window, page and export reads a game.
namespace adjutant {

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

/// Nothing when the viewer may not know of the entry.
std::optional<EntryView> viewEntry(const Game& game, EntryNumber number, const Viewer& viewer);
/// The entry as it finally stands, in its own place, and with no word of an amendment or a phone.
std::optional<EntryView> viewInForce(const Game& game, EntryNumber original, const Viewer& viewer);
/// What the viewer may not know all of is only its sentence.
Card viewCard(const Game& game, const EntryView& view);

/// What befell the units as the phase changed.
std::string phaseAside(const Game& game, const Entry& entry, const Viewer& viewer);

/// The reasons of an entry; empty unless its view is whole.
Trace viewTrace(const Game& game, const EntryView& view);
std::vector<OwedCheck> viewOwed(const Game& game, const Viewer& viewer);

/// Without those that are not proposed, and with those of one step as one.
std::vector<OwedCheck> asSteps(const std::vector<OwedCheck>& checks);
/// Whether the check falls to one of these units.
bool isOwedBy(const OwedCheck& check, const std::vector<UnitSummary>& units);
/// Whether fog keeps `side`'s secrets from the viewer.
bool isFogged(const Game& game, const Viewer& viewer, const std::string& side);

/// "die 9 · 10%"
std::string rollText(const EntryView& view);
/// "undone", "amended by entry 12", or nothing.
std::string standingText(const Game& game, const EntryView& view);

/// The roll, the mark of a stand-in and the standing together.
std::string footnoteText(const EntryView& view, const std::string& standing);
std::string entryLine(const EntryView& view, const std::string& standing);
/// The entry on one line, with its number, roll and standing.
std::string entryText(const Game& game, const EntryView& view);

} // namespace adjutant
