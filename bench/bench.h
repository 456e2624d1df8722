#pragma once

#include "tests/support/games.h"

#include <chrono>

namespace adjutant::bench {

/// Each runs in a process of its own, so that its memory is its own.
struct Case {
    /// 1 for the usual size, or 10.
    int scale = 1;
    /// A Republic game of 600 units and 10,000 entries, times the scale. The case may change it.
    Path game;
};

double millisecondsOf(const std::function<void()>& work);
double medianOf(int runs, const std::function<double()>& measure);
double medianOf(std::vector<double> times);
double peakMebibytes();
void report(std::string_view what, double value, std::string_view unit);

Game largeGame(int scale);
/// A shot at a unit of the large game that costs it no base.
Command harmlessShot(int number);

void benchStart(const Case& run);
void benchClick(const Case& run);
void benchHandTime(const Case& run);
void benchOwnChart(const Case& run);
void benchWholeGame(const Case& run);
void benchLargeGame(const Case& run);
void benchImport(const Case& run);
void benchOdds(const Case& run);
void benchHardOdds(const Case& run);
void benchRandomOdds(const Case& run);
void benchPdf(const Case& run);
void benchPhones(const Case& run);
void benchPlayersRoll(const Case& run);

} // namespace adjutant::bench
