#pragma once

#include "core/charts/own/lookup.h"
#include "core/tables/reference.h"

namespace adjutant::own {

/// The chart's label, or "2d6" for plain dice.
std::string titleOf(const ChartSet& charts, const Query& query);

/// "Combat results (17:6, Defender in woods)", "2d6 for initiative"
std::string queryText(const ChartSet& charts, const Query& query);

/// The cell, with a dash as "no effect"; "not entered"; or the total of plain dice.
std::string readingText(const Reading& reading);

/// How to play the chart from paper.
std::string methodOf(const Chart& chart);

/// A section for each of the user's charts.
Reference referenceOf(const ChartSet& charts);

} // namespace adjutant::own
