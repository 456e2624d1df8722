#pragma once

#include "core/base/clock.h"
#include "core/base/options.h"
#include "core/tables/chart_set.h"
#include "core/view/side_colour.h"

namespace adjutant {

/// What a game is called, how its turns are timed, and who won.
struct Scenario {
    std::string title;
    /// Of turn 1.
    std::optional<TimeOfDay> start;
    /// In place of the charts' own.
    std::optional<int> minutesATurn;
    std::optional<int> lastTurn;
    /// Of turn 1, where a turn is a month.
    std::optional<Month> firstMonth;
    /// How it ended, in the umpire's words, for the report.
    std::string winner;
    std::string summary;
    /// Of play, where that is not the order of the units.
    Strings order;
    /// Those that were chosen.
    SideColours colours;

    bool operator==(const Scenario&) const = default;
};

void fields(auto& io, Scenario& v) {
    io.optional("title", v.title);
    io.optional("start", v.start);
    io.optional("minutes_a_turn", v.minutesATurn);
    io.optional("last_turn", v.lastTurn);
    io.optional("first_month", v.firstMonth);
    io.optional("winner", v.winner);
    io.optional("summary", v.summary);
    io.optional("order", v.order);
    io.optional("colours", v.colours);
}

inline constexpr int mostTurns = 999;
inline constexpr std::size_t longestTitle = 200;
inline constexpr std::size_t longestSummary = 5000;

/// The time of each turn.
struct Clock {
    TimeOfDay start{};
    int minutesATurn = 1;

    TimeOfDay timeOf(int turn) const;
    /// A time more than twelve hours before the start is on the next day.
    bool isBeforeStart(TimeOfDay time) const;
    /// The first turn at or after it.
    int turnAt(TimeOfDay time) const;
};

std::optional<Clock> clockOf(const Scenario& scenario, const ChartSet& charts);
/// Those that `order` leaves out come last.
Strings inOrder(Strings sides, const Strings& order);

/// "11:20", "November 1805", or nothing.
std::string whenText(const Scenario& scenario, const ChartSet& charts, int turn);

std::vector<OptionSpec> scenarioOptions();
/// Those of a game that has been played.
std::vector<OptionSpec> verdictOptions();
/// An option given as empty, or as "none", is cleared.
Result<Scenario> withOptions(Scenario scenario, const ChartSet& charts, const Options& options);
/// "Gettysburg, from 10:00, 40 minutes a turn, to turn 12"
std::string scenarioText(const Scenario& scenario, const ChartSet& charts);

} // namespace adjutant
