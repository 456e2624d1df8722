#pragma once

#include "core/rules/republic/charts/chart.h"

// Playing any chart.
namespace adjutant::republic {

inline Result<Ruling> resolve(const Charts& charts, const Request& request, const Dice& dice) {
    return request.chart->playDice(charts, request, dice);
}

/// As resolve, but too few dice are an error.
Result<Ruling> resolveWhole(const Charts& charts, const Request& request, const Dice& dice);
/// As many of the dice as the situation takes.
Result<Dice> diceUsed(const Charts& charts, const Request& request, const Dice& dice);
/// The dice, and as many more as the situation needs.
Result<Dice> rollRest(const Charts& charts, const Request& request, Dice dice, Roller& roller);

/// Each outcome that can follow the dice rolled so far, once.
inline Result<Odds> odds(const Charts& charts, const Request& request, const Dice& soFar = {}) {
    return request.chart->countOdds(charts, request, soFar);
}

/// Whether any first round, or any roll of a simpler chart, reads a stand-in.
bool oddsRestOnStandIns(const Charts& charts, const Request& request, const Dice& soFar = {});
/// Odds for people: outcomes with the same headline are added up, the likeliest first.
std::vector<Chance<std::string>> oddsInWords(const Charts& charts, const Request& request,
                                             const Odds& chances);
/// What each face of the next die would bring: a result, or else a chance.
Result<std::vector<FacePreview>> facePreviews(const Charts& charts, const Request& request,
                                              const Dice& soFar);

inline std::string actionText(const Charts& charts, const Request& request, const Names& names) {
    return request.chart->sayAction(charts, request, names);
}

inline Verdict verdictOn(const Charts& charts, const Request& request, const Outcome& outcome,
                         const Names& names = {}) {
    return request.chart->sayOutcome(charts, request, outcome, names);
}

/// An outcome written as its cell would be: "2M 1B" for artillery, "rattled" for a rally. What
/// follows from it, such as overload, is worked out.
Result<Outcome> readOutcome(const Charts& charts, const Request& request, std::string_view typed);
/// Texts that readOutcome takes, to offer the umpire.
Strings suggestedOutcomes(const Charts& charts, const Request& request);

} // namespace adjutant::republic
