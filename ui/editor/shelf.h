#pragma once

#include "core/session/chart_shelf.h"

namespace adjutant::ui {

/// The chart sets in the user's data folder.
ChartShelf shelfFor(const RuleSet& rules);
/// The set that corrections go to: the default, or one yet to be made.
std::string ownSetName(const ChartShelf& shelf);

} // namespace adjutant::ui
