#pragma once

// How the rolls of a whole game are told, with no word that knows the game.

#include "core/game/views/unit_views.h"
#include "core/view/story.h"

namespace adjutant {

/// Whether it is a roll on a chart that reads or changes stats, and no cell of hits.
bool isOfWholeGame(const Entry& entry);
/// Nothing if the viewer may know nothing of it.
std::optional<Description> describeStep(const Game& game, const Entry& entry, const Viewer& viewer);
/// The one card of the chain, as far as this entry.
Card chainCard(const Game& game, const Entry& last, const Viewer& viewer);
Episode tellChain(const Game& game, std::span<const EntryView> views, const Viewer& viewer);

/// "Archer loses 1 base (stragglers)", for a change by hand that the viewer knows all of. Empty for
/// any other entry.
std::string changeAsStory(const Game& game, const Entry& entry, const Viewer& viewer);

} // namespace adjutant
