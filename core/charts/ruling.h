#pragma once

// Playing any chart.

#include "core/charts/chart.h"

namespace adjutant {

inline Result<Ruling> resolve(const ChartSet& charts, const Request& request, const Dice& dice) {
    return request.chart->playDice(charts, request, dice);
}

/// As resolve, but too few dice are an error.
Result<Ruling> resolveWhole(const ChartSet& charts, const Request& request, const Dice& dice);
/// As many of the dice as the situation takes.
Result<Dice> diceUsed(const ChartSet& charts, const Request& request, const Dice& dice);
/// The dice, and as many more as the situation needs.
Result<Dice> rollRest(const ChartSet& charts, const Request& request, Dice dice, Roller& roller);
/// "9,3", as faces of the chart's dice from this one on.
Result<Dice> readDice(const Request& request, std::string_view typed, std::size_t first = 0);
/// For a handful: one number is the total, which goes into the request; several are all the dice.
Result<Dice> readThrow(Request& request, std::string_view typed);

inline Result<Odds> odds(const ChartSet& charts, const Request& request, const Dice& soFar = {}) {
    return request.chart->countOdds(charts, request, soFar);
}

/// "40% no effect · 60% 1M". Outcomes with the same headline are added up.
std::string oddsInWords(const ChartSet& charts, const Request& request, const Odds& chances);

inline std::string actionText(const ChartSet& charts, const Request& request, const Names& names) {
    return request.chart->sayAction(charts, request, names);
}

inline Verdict verdictOn(const ChartSet& charts, const Request& request, const Outcome& outcome,
                         const Names& names = {}) {
    return request.chart->sayOutcome(charts, request, outcome, names);
}

/// Texts that Chart::readOutcome takes, to offer the umpire.
Strings suggestedOutcomes(const ChartSet& charts, const Request& request);

} // namespace adjutant
