#pragma once

#include "core/game/game.h"
#include "core/game/rolls/checks.h"
#include "core/game/views/unit_views.h"

// The one filter through which every window, page and export reads a game.
namespace adjutant {

/// Nothing when the viewer may not know of the entry.
std::optional<EntryView> viewEntry(const Game& game, EntryNumber number, const Viewer& viewer);
/// As Game::laptop sees it. Of one that it may not know of, only that it is there.
EntryView viewAtLaptop(const Game& game, EntryNumber number);
/// The entry as it finally stands, in its own place, and with no word of an amendment or a phone.
std::optional<EntryView> viewInForce(const Game& game, EntryNumber original, const Viewer& viewer);
/// What the viewer may not know all of is headed by its sentence, and orders only what is in plain
/// sight.
Card viewCard(const Game& game, const EntryView& view, const Viewer& viewer);

inline Card viewCard(const Game& game, const EntryView& view) {
    return viewCard(game, view, game.laptop());
}

/// What befell the units as the phase changed.
std::string phaseAside(const Game& game, const Entry& entry, const Viewer& viewer);

/// The reasons of an entry; empty unless its view is whole.
Trace viewTrace(const Game& game, const EntryView& view);
/// Of a roll on one of the user's charts, or of a note that is due.
bool isOwedInSight(const Game& game, const Viewer& viewer, const Check& check);
std::vector<OwedCheck> viewOwed(const Game& game, const Viewer& viewer);

/// "undone", "amended by entry 12", or nothing.
/// As Game::standing, but an amendment counts as amended by a later one of the same entry.
Standing standingOnShow(const Game& game, EntryNumber number);
std::string standingText(const Game& game, const EntryView& view);

/// The entry on one line, with its number, roll and standing.
std::string entryText(const Game& game, const EntryView& view);

} // namespace adjutant
