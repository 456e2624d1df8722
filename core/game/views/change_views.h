#pragma once

#include "core/game/views/unit_views.h"
#include "core/view/card.h"
#include "core/view/score.h"

namespace adjutant {

/// "Archer: morale formed → rattled, bases 7 → 5", as far as the viewer may know it.
std::optional<Description> describeChanges(const Game& game, const Entry& entry,
                                           const Viewer& viewer);
/// The same for the umpire, with a line for each unit or side.
Strings changeLines(const Game& game, const std::vector<StatChange>& changes);
/// "III Corps gives 3 infantry factors to Mantua". Nothing unless the entry moves strength between
/// units that the viewer knows all of.
std::optional<std::string> describeMove(const Game& game, const Entry& entry, const Viewer& viewer);

/// Whether the two are changes by hand for one reason, and so are told on one card.
bool goTogether(const Game& game, const Entry& earlier, const Entry& entry);
/// "Foraging", and under it "I Corps −1, V Corps −2".
Card changesCard(const Game& game, const std::vector<EntryNumber>& entries);

/// Victory points show once somebody has any. `board` is the game's, as it is or as it was.
Scores viewScores(const Game& game, const AbstractBoard& board, WithReasons with = WithReasons::No);

} // namespace adjutant
