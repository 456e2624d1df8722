#include "core/game/arrival.h"

#include "core/base/numbers.h"

namespace adjutant {

namespace {

/// A book's "2:00" in a battle by day, where "02:00" and "2 am" say what they mean.
bool meansAfternoon(std::string_view typed, TimeOfDay time, TimeOfDay start) {
    constexpr int dusk = 20 * 60;
    return typed.find_first_of(":.h") == 1 && !typed.starts_with('0') &&
           typed.find_first_of("aA") == std::string_view::npos && time < start &&
           toInt(time) + minutesADay / 2 < dusk && toInt(start) < dusk;
}

} // namespace

std::optional<int> Arrival::turnBy(const std::optional<Clock>& clock) const {
    if (!time) {
        return turn;
    }
    return clock ? std::optional(clock->turnAt(*time)) : std::nullopt;
}

std::optional<Arrival> parseArrival(std::string_view text) {
    if (const auto time = parseTimeOfDay(text)) {
        return Arrival{.time = time};
    }
    const std::string typed = lowercase(trimmed(text));
    for (const std::string_view word : {"", "turn", "t", "gt"}) {
        const auto turn = typed.starts_with(word)
                              ? parseInteger(trimmed(std::string_view(typed).substr(word.size())))
                              : std::nullopt;
        // A sign makes it a bonus.
        if (turn && typed.find('+') == std::string::npos && *turn >= 1 && *turn <= mostTurns) {
            return Arrival{*turn};
        }
    }
    return std::nullopt;
}

Result<Arrival> readArrival(std::string_view text, const std::optional<Clock>& clock) {
    auto arrival = parseArrival(text);
    if (!arrival) {
        return badInput(
            "a unit arrives in a turn from 1 to {}, at a time such as 12:40, or now; not {}",
            mostTurns, inQuotes(text));
    }
    if (!arrival->turnBy(clock)) {
        return badInput("the game has no start time, so {} is no turn; give a turn, or set the "
                        "scenario's start",
                        arrivalText(*arrival));
    }
    if (arrival->time && meansAfternoon(trimmed(text), *arrival->time, clock->start)) {
        arrival->time = TimeOfDay{toInt(*arrival->time) + minutesADay / 2};
    }
    return *arrival;
}

bool isStillToCome(const std::optional<int>& dueTurn, const std::string& side, const Strings& sides,
                   const Moment& now) {
    if (dueTurn != now.turn) {
        return !dueTurn || *dueTurn > now.turn;
    }
    return std::ranges::find(sides, side) > std::ranges::find(sides, now.side);
}

std::string arrivalText(const Arrival& arrival) {
    return arrival.time ? timeText(*arrival.time) : fmt::format("turn {}", arrival.turn);
}

std::string dueText(const Arrival& arrival) {
    return (arrival.time ? "at " : "in ") + arrivalText(arrival);
}

} // namespace adjutant
