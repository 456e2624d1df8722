#pragma once

#include "core/game/scenario.h"

namespace adjutant::republic {

/// When a unit comes on: a turn, or a time, which follows the clock if that is changed.
struct Arrival {
    int turn = 0;
    std::optional<TimeOfDay> time;

    /// None for a time in a game with no clock.
    std::optional<int> turnBy(const std::optional<Clock>& clock) const;
    bool operator==(const Arrival&) const = default;
};

/// Takes 4, turn 4, T4 and any time of day.
std::optional<Arrival> parseArrival(std::string_view text);
/// As parseArrival, for what an umpire types into a game with this clock.
Result<Arrival> readArrival(std::string_view text, const std::optional<Clock>& clock);
/// "turn 4", "12:40"
std::string arrivalText(const Arrival& arrival);

/// "in turn 4", "at 12:40"
std::string dueText(const Arrival& arrival);

} // namespace adjutant::republic
