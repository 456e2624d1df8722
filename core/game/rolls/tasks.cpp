#include "core/game/rolls/tasks.h"

#include "core/charts/participants.h"
#include "core/game/rolls/game_charts.h"
#include "core/game/turn.h"
#include "core/units/formations.h"

namespace adjutant {

namespace {

std::vector<const Chart*> chartsOfPhase(const Game& game) {
    std::vector<const Chart*> played;
    if (const Phase* phase = findPhase(*game.charts(), game.moment().phase)) {
        for (const ChartId& id : phase->charts) {
            played.push_back(findChart(game, id));
        }
    }
    std::erase(played, nullptr);
    return played;
}

} // namespace

UnitIds yetToAct(const Game& game, const Chart& chart) {
    const std::string side = game.moment().side;
    UnitIds units;
    for (const BoardUnit& unit : game.board().boardUnits()) {
        if (unit.inPlay() && unit.side == side && canAct(chart, game.board(), unit) &&
            !chart.isDone(game.board(), {.unit = unit.id}) &&
            !chart.sitsOut(game.board(), unit.id)) {
            units.push_back(unit.id);
        }
    }
    return units;
}

Task taskFor(const Game& game, const Check& check) {
    return {findChart(game, check.summary.chart), check.demand.unit, check};
}

std::vector<Task> tasksOf(const Game& game) {
    std::vector<Task> tasks;
    for (Check& check : stepsOwed(game)) {
        if (const Chart* chart = findChart(game, check.summary.chart);
            chart != nullptr && !check.summary.isReminder &&
            (check.summary.due || check.demand.kind == Demand::Kind::Share)) {
            tasks.push_back({chart, check.demand.unit, std::move(check)});
        }
    }
    for (const Chart* chart : chartsOfPhase(game)) {
        for (const UnitId id :
             chart->facts().once.one.empty() ? UnitIds{} : yetToAct(game, *chart)) {
            tasks.push_back({chart, id});
        }
    }
    return tasks;
}

std::vector<Task>::const_iterator nextTask(const std::vector<Task>& tasks, const Chart* chart,
                                           const Participants& after) {
    const auto present = std::ranges::find_if(tasks, [&](const Task& task) {
        return task.chart == chart &&
               ((task.unit && after.actors == UnitIds{*task.unit}) ||
                (after.division && task.check && task.check->demand.division == after.division));
    });
    if (present != tasks.end()) {
        return std::next(present) == tasks.end() ? tasks.begin() : std::next(present);
    }
    const auto later = std::ranges::find_if(tasks, [&](const Task& task) {
        return task.chart == chart && !after.actors.empty() && task.unit > after.actors.front();
    });
    const auto alike = std::ranges::find(tasks, chart, &Task::chart);
    return later != tasks.end() ? later : (alike != tasks.end() ? alike : tasks.begin());
}

Result<Request> requestFor(const Game& game, const Task& task) {
    if (task.check) {
        return requestFor(game, *task.check);
    }
    return task.chart->requestFor(*game.charts(), game.board(), {.unit = task.unit});
}

std::string toDoText(const Game& game) {
    const auto tasks = tasksOf(game);
    if (tasks.empty()) {
        return {};
    }
    const Task& first = tasks.front();
    if (first.check && !first.check->summary.step.empty() && tasks.size() == 1) {
        return first.check->summary.step;
    }
    if (first.check) {
        return counted(static_cast<int>(std::ranges::count_if(
                           tasks, [](const Task& task) { return task.check.has_value(); })),
                       "check") +
               " owed";
    }
    const OnceAPhase& once = first.chart->facts().once;
    return counted(static_cast<int>(std::ranges::count(tasks, first.chart, &Task::chart)), once.one,
                   once.many);
}

const Chart* chartNeeded(const Game& game, const BoardUnit& unit) {
    std::vector<const Chart*> played = chartsOfPhase(game);
    // The side to move attacks, and the other answers.
    const bool moves = unit.side == game.moment().side;
    std::ranges::stable_partition(played, [&](const Chart* chart) {
        return (chart->unitsIn(Part::Target) != nullptr) == moves;
    });
    const auto found = std::ranges::find_if(played, [&](const Chart* chart) {
        return canAct(*chart, game.board(), unit) && !chart->facts().unitsAreOptional;
    });
    return found == played.end() ? nullptr : *found;
}

std::string warningAbout(const ChartSet& charts, const UnitList& board, const Request& request) {
    const std::string& again = request.chart->facts().once.again;
    const auto& division = request.participants.division;
    Strings names;
    if (division && request.chart->isDone(board, {.division = division})) {
        names.push_back(labelOf(board.boardUnits(), *division));
    }
    for (const UnitId id : request.participants.actors) {
        if (request.chart->isDone(board, {.unit = id})) {
            names.push_back(board.unit(id)->name);
        }
    }
    return again.empty() || names.empty() || (request.continues && request.chart->facts().isOwn)
               ? request.chart->objection(charts, board, request)
               : names.front() + " " + again;
}

std::vector<Request> requestsOfSide(const Game& game, const Chart& chart) {
    std::vector<Request> requests;
    for (const UnitId id : yetToAct(game, chart)) {
        requests.push_back(requestFor(game, Task{&chart, id}).value());
    }
    return requests;
}

} // namespace adjutant
