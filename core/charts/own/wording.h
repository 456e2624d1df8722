#pragma once

#include "core/charts/own/lookup.h"
#include "core/tables/reference.h"

namespace adjutant::own {

/// The cell, with a dash as "no effect"; "not entered"; or the total of plain dice.
std::string readingText(const Reading& reading);

/// What Adjutant will do with it: "take 2 Steps off the target; tell the players".
std::string planOf(const Rulebook& book, const Meaning& meaning);
/// How to play the chart from paper.
std::string methodOf(const Definition& chart);

/// A section for each of the user's charts.
Reference referenceOf(const ChartSet& charts);

} // namespace adjutant::own
