#pragma once

#include "core/session/chart_set_library.h"
#include "ui/game/game_document.h"

class QCheckBox;

namespace adjutant::ui {

/// The chart sets in the user's data folder.
ChartSetLibrary libraryFor(const RuleSet& rules);
/// The set that corrections go to: the default, or one yet to be made.
std::string ownSetName(const ChartSetLibrary& library);

using PackChange = std::function<Result<Pack>(Pack)>;

/// Changes that set, and makes it the default.
Result<> changeOwnSet(const RuleSet& rules, const PackChange& change);

/// "Also in My charts, for new games", ticked.
QCheckBox* keepForNewGamesBox(const RuleSet& rules);

/// Changes the game's charts, and with `alsoOwnSet` that set too, whose failure is only reported.
Result<> changeCharts(GameDocument& document, bool alsoOwnSet, const PackChange& change);

/// Gives the game these charts, unless it has them. The log lists what differs, or else has
/// `inWords`.
Result<> changeCharts(GameDocument& document, const ChartSetPtr& charts,
                      const std::string& inWords = {});

} // namespace adjutant::ui
