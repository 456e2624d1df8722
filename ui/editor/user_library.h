#pragma once

#include "core/session/chart_set_library.h"

namespace adjutant::ui {

/// The chart sets in the user's data folder.
ChartSetLibrary libraryFor(const RuleSet& rules);
/// The set that corrections go to: the default, or one yet to be made.
std::string ownSetName(const ChartSetLibrary& library);

} // namespace adjutant::ui
