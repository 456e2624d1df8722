#pragma once

#include "core/game/views/view.h"

namespace adjutant {

/// Entries that the history tells as one, as the laptop sees them.
struct HistoryCard {
    /// The latest result that stands, or else the latest.
    EntryView view;
    Card card;
    /// "9", "7 : 5"
    std::string dice;
    /// "round 2", "amended", "undone"
    std::string footnote;
    /// Whether any of its results started from a state that has since changed.
    bool stale = false;
    /// It tells the rolls or changes of several units, so no command can mean just one of them.
    bool isOfSide = false;
};

/// It counts, nothing replaces it, and if it is an amendment, what it amends still counts.
bool isInForce(const Game& game, EntryNumber number);

/// Whether the entry goes on a side's rolls, of which `earlier` was the last.
bool followsInSideRoll(const Entry& earlier, const Entry& entry);
/// The card of the side's rolls that this entry ends, as far as the viewer sees them whole. Nothing
/// unless those are several.
std::optional<Card> sideRollCard(const Game& game, EntryNumber last, const Viewer& viewer);

/// `entries` are in their order.
HistoryCard historyCard(const Game& game, const std::vector<EntryNumber>& entries);

} // namespace adjutant
