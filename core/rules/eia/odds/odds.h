#pragma once

#include "core/rules/eia/charts/day.h"

#include <atomic>

namespace adjutant::eia {

/// More states than this at one step of one pair, and the odds are refused.
inline constexpr std::size_t mostOddsStates = 1'000'000;

struct DayOdds {
    std::array<double, valuesOf<Ending>().size()> outcomes{};
    /// Expected for the whole day, before pursuit.
    Both<double> losses;
    /// The factors that each side can expect to lose in the pursuit, where that is counted.
    Both<double> pursued;

    double& operator[](Ending outcome) { return outcomes.at(toInt(outcome)); }

    double operator[](Ending outcome) const { return outcomes.at(toInt(outcome)); }

    double lossesInAll(Role role) const { return losses[role] + pursued[role]; }

    double wins(Role role) const {
        return (*this)[role == Role::Attacker ? Ending::AttackerWins : Ending::DefenderWins];
    }

    /// What the attacker plays for, and the defender against.
    double score() const { return (*this)[Ending::AttackerWins] - (*this)[Ending::DefenderWins]; }
};

struct OddsOptions {
    /// Set from another thread to give up.
    const std::atomic<bool>* cancelled = nullptr;
    std::size_t states = mostOddsStates;
    /// The loser is taken to pay with its cavalry, and then at the rate of infantry.
    bool pursuit = false;
};

/// Exact, from any point of the day, supposing that no more guard is committed.
Result<DayOdds> dayOdds(const Day& day, const DayState& from, OddsOptions options = {});

} // namespace adjutant::eia
