#pragma once

#include "core/game/scenario.h"
#include "core/view/entry_view.h"

namespace adjutant {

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
/// Whether a unit of this side that is due then is still to come at this moment. It comes on as its
/// side's player turn begins.
bool isStillToCome(const std::optional<int>& dueTurn, const std::string& side, const Strings& sides,
                   const Moment& now);

void fields(auto& io, Arrival& v) {
    io.optional("turn", v.turn);
    io.optional("time", v.time);
}

/// "turn 4", "12:40"
std::string arrivalText(const Arrival& arrival);

/// "in turn 4", "at 12:40"
std::string dueText(const Arrival& arrival);

} // namespace adjutant
