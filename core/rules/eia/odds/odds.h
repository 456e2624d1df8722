#pragma once

#include "core/rules/eia/charts/day.h"

#include <atomic>

namespace adjutant::eia {

/// More states than this at one step of one pair, and a count to the end is refused.
inline constexpr std::size_t mostOddsStates = 8'000'000;
/// The most by which an estimated chance is off, 95 times in 100.
inline constexpr double estimateMargin = 0.005;

struct DayOdds {
    std::array<double, valuesOf<Ending>().size()> outcomes{};
    /// Expected for the whole day, before pursuit.
    Both<double> losses;
    /// The factors that each side can expect to lose in the pursuit, where that is counted.
    Both<double> pursued;
    /// From a sample of battles, and no count.
    bool isEstimate = false;

    double& operator[](Ending outcome) { return outcomes.at(toInt(outcome)); }

    double operator[](Ending outcome) const { return outcomes.at(toInt(outcome)); }

    double lossesInAll(Role role) const { return losses[role] + pursued[role]; }

    double wins(Role role) const {
        return (*this)[role == Role::Attacker ? Ending::AttackerWins : Ending::DefenderWins];
    }

    /// What the attacker plays for, and the defender against.
    double score() const { return (*this)[Ending::AttackerWins] - (*this)[Ending::DefenderWins]; }
};

enum class Effort {
    /// A count within a fixed budget of work, and else an estimate.
    Budget,
    ToTheEnd,
};

struct OddsOptions {
    /// Set from another thread to give up.
    const std::atomic<bool>* cancelled = nullptr;
    std::size_t states = mostOddsStates;

    bool pursuit = false;
    Effort effort = Effort::Budget;

    bool isCancelled() const {
        return cancelled != nullptr && cancelled->load(std::memory_order_relaxed);
    }
};

class PursuitOdds;

/// Adds a day that is decided, and its pursuit unless that is null.
void addEnded(DayOdds& odds, const DayState& state, double chance, PursuitOdds* pursuit);

/// From any point of the day, supposing that no more guard is committed.
Result<DayOdds> dayOdds(const Day& day, const DayState& from, OddsOptions options = {});

} // namespace adjutant::eia
