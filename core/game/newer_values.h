#pragma once

#include "core/game/game.h"

// A game keeps the charts that it was saved with, stand-ins and all. resources/superseded holds
// the tables whose stand-ins have since been bettered.
namespace adjutant {

/// The charts with the built-in values in place of superseded stand-ins; null if they have none.
/// Whatever the user typed or confirmed stays, and so do the phases.
ChartSetPtr withNewerValues(const RuleSet& rules, const ChartSet& charts);

/// "Newer values exist for the stand-ins in pursuit and terrain"; empty if there are none.
std::string newerValuesText(const Game& game);
Result<Entry> newerValuesEntry(const Game& game);

} // namespace adjutant
