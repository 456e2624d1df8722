#pragma once

#include "core/game/commands.h"
#include "core/session/chart_set_library.h"
#include "ui/game/game_document.h"

class QCheckBox;

namespace adjutant::ui {

/// The chart sets in the user's data folder.
ChartSetLibrary libraryFor(const RuleSet& rules);
/// The saved set that this game's corrections go to: the one that it was played with, or else the
/// default. A game of own rules with no set of its own gets a new name, as the default is another
/// game's.
std::string ownSetName(const Game& game);

using PackChange = std::function<Result<Pack>(Pack)>;

/// Changes that set. The first one that is made becomes the default.
Result<> changeOwnSet(const Game& game, const PackChange& change);

/// "Also in My charts, for new games", ticked.
QCheckBox* keepForNewGamesBox(const Game& game);

/// Changes the game's charts, and with `alsoOwnSet` that set too, whose failure is only reported.
Result<> changeCharts(GameDocument& document, bool alsoOwnSet, const PackChange& change);

/// Gives the game these charts, unless it has them. The log lists what differs, or else has
/// `inWords`.
Result<> changeCharts(GameDocument& document, const ChartSetPtr& charts,
                      const std::string& inWords = {}, Dropping dropping = Dropping::Unasked);

} // namespace adjutant::ui
