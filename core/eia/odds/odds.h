#pragma once

#include "core/eia/charts/day.h"

#include <atomic>

namespace adjutant::eia {

/// More states than this at one step of one pair, and the odds are refused.
inline constexpr std::size_t mostOddsStates = 1'000'000;

struct DayOdds {
    std::array<double, valuesOf<Outcome>().size()> outcomes{};
    /// Expected for the whole day, before pursuit.
    Both<double> losses;

    double& operator[](Outcome outcome) { return outcomes.at(toInt(outcome)); }

    double operator[](Outcome outcome) const { return outcomes.at(toInt(outcome)); }

    /// What the attacker plays for, and the defender against.
    double score() const { return (*this)[Outcome::AttackerWins] - (*this)[Outcome::DefenderWins]; }
};

struct OddsLimits {
    /// Set from another thread to give up.
    const std::atomic<bool>* cancelled = nullptr;
    std::size_t states = mostOddsStates;
};

/// Exact, from any point of the day, supposing that no more guard is committed.
Result<DayOdds> dayOdds(const Day& day, const DayState& from, OddsLimits limits = {});

} // namespace adjutant::eia
