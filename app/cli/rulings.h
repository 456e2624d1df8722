#pragma once

// Rolling on any chart.

#include "app/cli/common.h"
#include "core/charts/chart.h"

namespace adjutant::cli {

inline const OptionSpec totalOption{"total", "What the dice add up to, in place of each die"};

/// The chart's own, and those for its dice and its game.
std::vector<OptionSpec> optionsToRoll(const Chart& chart);
/// Logs and prints the roll that the options make of a blank request, or with --odds prints those.
Result<> rollOn(const Call& call, GameTarget& target, const Request& blank);

/// From --dice, --more-dice and --total. What they leave out stays as it is.
Result<> readDiceOptions(const Call& call, const ChartSet& charts, Request& request, Dice& dice);
Result<> printRuling(const Call& call, const Game& game, EntryNumber number, bool kept);

} // namespace adjutant::cli
