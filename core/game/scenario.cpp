#include "core/game/scenario.h"

#include "core/base/numbers.h"

#include <algorithm>

namespace adjutant {
namespace {

bool clears(const std::string& typed) {
    return trimmed(typed).empty() || matchKey(typed) == "none";
}

Result<> readCount(const Options& options, const std::string& name, int most,
                   std::optional<int>& value) {
    const auto typed = options.get(name);
    if (!typed) {
        return {};
    }
    value = parseInteger(*typed);
    if (!clears(*typed) && (!value || *value < 1 || *value > most)) {
        return badInput("{} is a whole number from 1 to {}, not {}", replaced(name, "-", " "), most,
                        inQuotes(*typed));
    }
    return {};
}

/// A number, or the month or time of that turn.
Result<> readLastTurn(const Options& options, const ChartSet& charts, Scenario& scenario) {
    const std::string typed = options.get("last-turn").value_or("");
    const auto month = parseMonth(typed);
    const auto time = parseTimeOfDay(typed);
    if (parseInteger(typed) || clears(typed)) {
        return readCount(options, "last-turn", mostTurns, scenario.lastTurn);
    }
    if (!month && !time) {
        return badInput("last turn is a whole number from 1 to {}, a time such as 18:00 or a month "
                        "such as December 1815, not {}",
                        mostTurns, inQuotes(typed));
    }
    const auto clock = clockOf(scenario, charts);
    if (month ? !scenario.firstMonth : !clock) {
        return badInput("the last turn can be {} only if the start is a {} too", inQuotes(typed),
                        month ? "month" : "time");
    }
    const int turn = month ? toInt(*month) - toInt(*scenario.firstMonth) + 1
                           : (clock->isBeforeStart(*time) ? 0 : clock->turnAt(*time));
    if (turn < 1 || turn > mostTurns) {
        return badInput("the last turn, {}, is {} the start; if that is not so, give its number",
                        inQuotes(typed),
                        turn < 1 ? "before" : fmt::format("more than {} turns after", mostTurns));
    }
    scenario.lastTurn = turn;
    return {};
}

} // namespace

TimeOfDay Clock::timeOf(int turn) const {
    return TimeOfDay{(toInt(start) + (turn - 1) % minutesADay * minutesATurn) % minutesADay};
}

bool Clock::isBeforeStart(TimeOfDay time) const {
    return time < start && toInt(start) - toInt(time) <= minutesADay / 2;
}

int Clock::turnAt(TimeOfDay time) const {
    const int later =
        isBeforeStart(time) ? 0 : (toInt(time) - toInt(start) + minutesADay) % minutesADay;
    return 1 + (later + minutesATurn - 1) / minutesATurn;
}

std::optional<Clock> clockOf(const Scenario& scenario, const ChartSet& charts) {
    const auto minutes = scenario.minutesATurn ? scenario.minutesATurn : charts.minutesATurn;
    if (!scenario.start || !minutes) {
        return std::nullopt;
    }
    return Clock{*scenario.start, std::clamp(*minutes, 1, minutesADay)};
}

Strings inOrder(Strings sides, const Strings& order) {
    std::ranges::stable_sort(
        sides, {}, [&](const std::string& side) { return std::ranges::find(order, side); });
    return sides;
}

std::string whenText(const Scenario& scenario, const ChartSet& charts, int turn) {
    if (const auto clock = clockOf(scenario, charts)) {
        return timeText(clock->timeOf(turn));
    }
    return scenario.firstMonth
               ? monthText(Month{std::max(0, toInt(*scenario.firstMonth) + turn - 1)})
               : "";
}

std::vector<OptionSpec> scenarioOptions() {
    return {{"title", "What the game is called"},
            {"start", "When turn 1 is: 10:00, or for a campaign \"October 1805\""},
            {"minutes-a-turn", "In place of the charts' own"},
            {"last-turn", "The turn after which the game ends: its number, time or month"}};
}

std::vector<OptionSpec> verdictOptions() {
    return {{"winner", "Who won, for the report: a side, or words such as \"A draw\""},
            {"summary", "A paragraph for the report"}};
}

Result<Scenario> withOptions(Scenario scenario, const ChartSet& charts, const Options& options) {
    scenario.title = oneLine(options.get("title").value_or(scenario.title));
    if (charactersIn(scenario.title) > longestTitle) {
        return fail(Cause::TooLarge, "the title is longer than the limit of {} characters",
                    longestTitle);
    }
    scenario.winner = oneLine(options.get("winner").value_or(scenario.winner));
    Strings paragraphs = split(options.get("summary").value_or(scenario.summary), "\r\n");
    std::ranges::transform(paragraphs, paragraphs.begin(), oneLine);
    scenario.summary = join(paragraphs, "\n");
    if (charactersIn(scenario.winner) > longestTitle ||
        charactersIn(scenario.summary) > longestSummary) {
        return fail(Cause::TooLarge, "who won takes at most {} characters, and the paragraph {}",
                    longestTitle, longestSummary);
    }
    if (const auto typed = options.get("start")) {
        // Only turns without phases can be months.
        scenario.firstMonth = charts.phases.empty() ? parseMonth(*typed) : std::nullopt;
        scenario.start = parseTimeOfDay(*typed);
        if (!scenario.start && !scenario.firstMonth && !clears(*typed)) {
            return badInput("the start is {}a time such as 10:00 or 2 pm, not {}",
                            charts.phases.empty() ? "a month such as October 1805, or " : "",
                            inQuotes(*typed));
        }
    }
    ADJ_CHECK(readCount(options, "minutes-a-turn", minutesADay, scenario.minutesATurn));

    if (scenario.start && !clockOf(scenario, charts)) {
        return badInput(
            "these charts do not say how long a turn is, so give the minutes a turn too");
    }
    ADJ_CHECK(readLastTurn(options, charts, scenario));
    return scenario;
}

std::string scenarioText(const Scenario& scenario, const ChartSet& charts) {
    const auto clock = clockOf(scenario, charts);
    const auto minutes = clock ? clock->minutesATurn : scenario.minutesATurn;
    const std::string start = whenText(scenario, charts, 1);
    const std::string text =
        join({scenario.title, start.empty() ? "" : "from " + start,
              minutes ? counted(*minutes, "minute") + " a turn" : "",
              scenario.lastTurn ? fmt::format("to turn {}", *scenario.lastTurn) : "",
              scenario.winner.empty() ? "" : "result: " + scenario.winner,
              scenario.summary.empty() ? "" : "with a paragraph for the report"});
    return text.empty() ? "no title and no clock" : text;
}

} // namespace adjutant
