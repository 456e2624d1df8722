#pragma once

#include "core/base/options.h"
#include "core/dice/die.h"
#include "core/tables/chart_set.h"

namespace adjutant {

inline constexpr std::size_t longestRequestId = 100;

/// What a phone sends for a roll, or for the form of one.
struct RollRequest {
    std::string id;
    ChartId chart;
    /// As on the command line.
    Options options;
    /// None where the laptop is to roll. The faces are not checked yet.
    std::optional<Dice> dice;
    /// Form::moment, where a roll must not outlast its phase.
    std::string moment;
    /// The id of an earlier roll of the seat's, whose dice these should have been.
    std::string corrects;
};

/// From {"id", "chart", "options", "dice", "moment", "corrects"}, of which only the chart is
/// needed.
Result<RollRequest> readRollRequest(std::string_view json);
/// Refuses an option that is not among these.
Result<> checkOptionNames(const Options& options, const Strings& known);

} // namespace adjutant
