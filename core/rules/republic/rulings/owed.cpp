#include "core/rules/republic/rulings/owed.h"

#include "core/charts/participants.h"
#include "core/game/rolls/rulings.h"
#include "core/game/turn.h"
#include "core/rules/republic/charts/facets.h"
#include "core/rules/republic/charts/list.h"
#include "core/rules/republic/play/arrivals.h"

namespace adjutant::republic {
namespace {

bool playsChart(const Charts& charts, const Moment& moment, const ChartId& chart) {
    const Phase* phase = findPhase(charts, moment.phase);
    return phase != nullptr && std::ranges::count(phase->charts, chart) > 0;
}

/// Due before the player turn ends.
std::vector<Check> assaultChecks(const Charts& charts, const Board& board, bool due) {
    std::multimap<int, Check> byRound;
    for (const auto& item : board.assaults()) {
        const OpenAssault& open = item.second;
        const Request& request = open.record->ruled->request;
        const Unit* lead = board.leadOf(request.participants.actors);
        const auto add = [&](int round, Demand::Kind kind) {
            const Demand demand{.kind = kind, .calledBy = item.first};
            const UnitIds parties = kind == Demand::Kind::Breakthrough
                                        ? request.participants.actors
                                        : request.participants.involved();
            byRound.emplace(
                round, Check{{request.chart->id(), lead != nullptr ? lead->profile.name : "",
                              lead != nullptr ? lead->profile.side : "",
                              assaultCheckText(demand, open, open.record->names), due, parties},
                             demand});
        };
        if (open.unshared) {
            add(0, Demand::Kind::Share);
        }
        if (open.goesOn &&
            request.chart->requestFor(charts, board,
                                      {.kind = Demand::Kind::AtOnce, .calledBy = item.first})) {
            add(open.rounds, Demand::Kind::AtOnce);
        }
        if (open.breakthrough && (lead == nullptr || lead->inPlay())) {
            add(open.rounds, Demand::Kind::Breakthrough);
        }
    }
    std::vector<Check> checks;
    for (auto& item : byRound) {
        checks.push_back(std::move(item.second));
    }
    return checks;
}

} // namespace

std::vector<Check> checksDemanded(const Game& game) {
    const Charts& charts = chartsOf(game.charts());
    const Board& board = boardOf(game);
    const Moment now = game.moment();
    const Moment next = nextMoment(game);
    std::vector<Check> checks = assaultChecks(charts, board, next.side != now.side);
    for (const RepublicChart* chart : allCharts()) {
        if (const auto* demanded = facet<Demanded>(chart)) {
            std::ranges::move(demanded->owed(charts, board), std::back_inserter(checks));
        }
    }
    for (Check& check : checks) {
        // A check is due in its own phase, and when the turn is about to end without it.
        check.summary.due = check.summary.due || next.turn != now.turn ||
                            playsChart(charts, now, check.summary.chart);
    }
    std::ranges::stable_sort(checks, {}, [](const Check& check) {
        return check.demand.calledBy ? CheckKind::Assault : waiverOf(check).check;
    });
    return checks;
}

effect::Waive waiverOf(const Check& check) {
    const auto& [kind, unit, division, calledBy] = check.demand;
    constexpr std::array ofAssaults{CheckKind::Assault, CheckKind::Breakthrough,
                                    CheckKind::ShareHits};
    const CheckKind ofUnit = check.summary.step.empty() ? CheckKind::Rally : CheckKind::Leader;
    return {calledBy ? ofAssaults.at(toInt(kind) - toInt(Demand::Kind::AtOnce))
                     : (division ? CheckKind::Division : ofUnit),
            unit, division, calledBy};
}

std::string assaultCheckText(const Demand& check, const OpenAssault& open, const Names& names) {
    const std::string who = names.actor.empty() && names.target.empty()
                                ? fmt::format("the assault of entry {}", toInt(*check.calledBy))
                                : fmt::format("{} against {}", nameOr(names.actor, "the attacker"),
                                              nameOr(names.target, "the defender"));
    if (check.kind == Demand::Kind::AtOnce) {
        return fmt::format("Round {} of {}", open.rounds + 1, who);
    }
    return (check.kind == Demand::Kind::Share ? "Share the hits of " : "Breakthrough after ") + who;
}

std::vector<Effect> phaseEffects(const Game& game, const Moment& next) {
    const Charts& charts = chartsOf(game.charts());
    const Moment now = game.moment();
    std::vector<Effect> effects = arrivalsAt(game, next);
    if (next.side != now.side || next.turn != now.turn) {
        for (const Unit& unit : boardOf(game).units()) {
            if (const int hits = unit.tally.fatigue; hits > 0 && unit.inPlay()) {
                effects.emplace_back(
                    effect::Fatigued{unit.id, hits, worsen(unit.condition.morale, hits).morale});
            }
        }

        effects.emplace_back(effect::EndPlayerTurn{});
    }
    if (next.turn != now.turn) {
        effects.emplace_back(effect::EndTurn{charts.panicHitsClearEachTurn.value});
    }
    for (const RepublicChart* chart : allCharts()) {
        if (const auto* demanded = facet<Demanded>(chart);
            demanded != nullptr && playsChart(charts, next, chart->id())) {
            std::ranges::copy(demanded->phaseBegins(next), std::back_inserter(effects));
        }
    }
    return effects;
}

} // namespace adjutant::republic
