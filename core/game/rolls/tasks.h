#pragma once

#include "core/charts/chart.h"
#include "core/game/rolls/checks.h"

namespace adjutant {

/// Something still to do in this phase: a check that is due, or a unit yet to have its turn.
struct Task {
    const Chart* chart = nullptr;
    std::optional<UnitId> unit;
    std::optional<Check> check;
};

Task taskFor(const Game& game, const Check& check);
std::vector<Task> tasksOf(const Game& game);

/// The task after that of these participants, or in their order of battle after them; else the
/// first.
std::vector<Task>::const_iterator nextTask(const std::vector<Task>& tasks, const Chart* chart,
                                           const Participants& after);

Result<Request> requestFor(const Game& game, const Task& task);

/// Of the side to move.
UnitIds yetToAct(const Game& game, const Chart& chart);

/// "2 batteries yet to fire"; empty if there is nothing.
std::string toDoText(const Game& game);

/// The chart on which the unit would act in this phase; null if there is none.
const Chart* chartNeeded(const Game& game, const BoardUnit& unit);

/// "Paul has rallied in this phase", or the chart's objection: what the umpire may still play.
std::string warningAbout(const ChartSet& charts, const UnitList& board, const Request& request);

/// A request for each unit of the side to move that has yet to roll on the chart.
std::vector<Request> requestsOfSide(const Game& game, const Chart& chart);

} // namespace adjutant
