#include "core/rules/republic/rulings/tasks.h"

#include "core/game/turn.h"
#include "core/rules/republic/charts/list.h"
#include "core/rules/republic/units/participants.h"

namespace adjutant::republic {

namespace {

std::vector<const Chart*> chartsOfPhase(const Game& game) {
    std::vector<const Chart*> played;
    if (const Phase* phase = findPhase(*game.charts(), game.moment().phase)) {
        std::ranges::transform(phase->charts, std::back_inserter(played), findChart);
    }
    std::erase(played, nullptr);
    return played;
}

} // namespace

UnitIds yetToAct(const Game& game, const Chart& chart) {
    const std::string side = game.moment().side;
    UnitIds units;
    for (const Unit& unit : boardOf(game).units()) {
        if (unit.inPlay() && unit.profile.side == side && canAct(chart, unit) &&
            !chart.isDone(unit)) {
            units.push_back(unit.id);
        }
    }
    return units;
}

std::vector<Task> tasksOf(const Game& game) {
    std::vector<Task> tasks;
    for (Check& check : stepsOwed(game)) {
        if (check.summary.due || check.identity.check == CheckKind::ShareHits) {
            tasks.push_back(
                {findChart(check.summary.chart), check.identity.unit, std::move(check)});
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
                (after.division && task.check && task.check->identity.division == after.division));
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
    Request request = task.chart->blank();
    request.participants.actors = {task.unit.value()};
    task.chart->unitsChanged(chartsOf(game.charts()), boardOf(game), Role::Actor, request);
    task.chart->propose(boardOf(game), request);
    fillIn(chartsOf(game.charts()), boardOf(game), request);
    return request;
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

bool canAct(const Chart& chart, const Unit& unit) {
    const bool byDivision = std::ranges::any_of(chart.facts().inputs, [](const Input& each) {
        return each.as<input::Formation>() != nullptr;
    });
    return byDivision ? !unit.profile.division.empty() : canPlay(chart, Role::Actor, unit.profile);
}

const Chart* chartNeeded(const Game& game, const Unit& unit) {
    std::vector<const Chart*> played = chartsOfPhase(game);
    // The side to move attacks, and the other answers.
    const bool moves = unit.profile.side == game.moment().side;
    std::ranges::stable_partition(played, [&](const Chart* chart) {
        return (chart->unitsIn(Role::Target) != nullptr) == moves;
    });
    const auto found =
        std::ranges::find_if(played, [&](const Chart* chart) { return canAct(*chart, unit); });
    return found == played.end() ? nullptr : *found;
}

std::string warningAbout(const Charts& charts, const Board& board, const Request& request) {
    const std::string& again = request.chart->facts().once.again;
    const auto& division = request.participants.division;
    Strings names;
    if (division && board.hasTested(*division)) {
        names.push_back(labelOf(board.units(), *division));
    }
    for (const UnitId id : request.participants.actors) {
        if (const Unit* unit = board.find(id); unit != nullptr && request.chart->isDone(*unit)) {
            names.push_back(unit->label);
        }
    }
    return again.empty() || names.empty() ? request.chart->objection(charts, board, request)
                                          : names.front() + " " + again;
}

std::vector<Request> requestsOfSide(const Game& game, const Chart& chart) {
    std::vector<Request> requests;
    for (const UnitId id : yetToAct(game, chart)) {
        requests.push_back(requestFor(game, Task{&chart, id}).value());
    }
    return requests;
}

} // namespace adjutant::republic
