#include "core/rules/republic/rulings/owed.h"

#include "core/game/turn.h"
#include "core/rules/republic/charts/facets.h"
#include "core/rules/republic/charts/list.h"
#include "core/rules/republic/play/arrivals.h"
#include "core/rules/republic/rulings/commands.h"
#include "core/rules/republic/units/participants.h"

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
        const auto add = [&](int round, CheckKind kind) {
            const effect::Waive identity{.check = kind, .assault = item.first};
            const UnitIds parties = kind == CheckKind::Breakthrough
                                        ? request.participants.actors
                                        : request.participants.involved();
            byRound.emplace(
                round, Check{{request.chart->id(), lead != nullptr ? lead->profile.name : "",
                              lead != nullptr ? lead->profile.side : "",
                              assaultCheckText(identity, open, open.record->names), due, parties},
                             identity});
        };
        if (open.unshared) {
            add(0, CheckKind::ShareHits);
        }
        if (open.goesOn && nextRoundOf(charts, board, item.first)) {
            add(open.rounds, CheckKind::Assault);
        }
        if (open.breakthrough && (lead == nullptr || lead->inPlay())) {
            add(open.rounds, CheckKind::Breakthrough);
        }
    }
    std::vector<Check> checks;
    for (auto& item : byRound) {
        checks.push_back(std::move(item.second));
    }
    return checks;
}

} // namespace

std::vector<Check> checksOwed(const Game& game) {
    const Charts& charts = chartsOf(game.charts());
    const Board& board = boardOf(game);
    const Moment now = game.moment();
    const Moment next = nextMoment(game);
    std::vector<Check> checks = assaultChecks(charts, board, next.side != now.side);
    for (const Chart* chart : allCharts()) {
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
        return check.identity.assault ? CheckKind::Assault : check.identity.check;
    });
    return checks;
}

std::vector<Check> stepsOwed(const Game& game) {
    std::vector<Check> checks = checksOwed(game);
    std::set<std::string> steps;
    std::erase_if(checks, [&](const Check& check) {
        return !check.summary.proposed ||
               (!check.summary.step.empty() && !steps.insert(check.summary.step).second);
    });
    return checks;
}

std::string assaultCheckText(const effect::Waive& check, const OpenAssault& open,
                             const Names& names) {
    const std::string who = names.actor.empty() && names.target.empty()
                                ? fmt::format("the assault of entry {}", toInt(*check.assault))
                                : fmt::format("{} against {}", nameOr(names.actor, "the attacker"),
                                              nameOr(names.target, "the defender"));
    if (check.check == CheckKind::Assault) {
        return fmt::format("Round {} of {}", open.rounds + 1, who);
    }
    return (check.check == CheckKind::ShareHits ? "Share the hits of " : "Breakthrough after ") +
           who;
}

Result<Request> requestFor(const Game& game, const Check& check) {
    const Charts& charts = chartsOf(game.charts());
    const Board& board = boardOf(game);
    const effect::Waive& which = check.identity;
    if (which.check == CheckKind::Assault) {
        return nextRoundOf(charts, board, *which.assault);
    }
    Request request = findChart(check.summary.chart)->blank();
    request.participants.division = which.division;
    if (which.unit) {
        request.participants.actors = {*which.unit};
        request.chart->propose(board, request);
    }
    if (which.assault) {
        const auto open = board.assaults().find(*which.assault);
        if (open == board.assaults().end()) {
            return badInput("that check is no longer owed");
        }
        const Ruled& ruled = *open->second.record->ruled;
        request.situation = facet<FoughtInRounds>(request.chart)->breakthrough(ruled);
        request.participants.actors = ruled.request.participants.actors;
        request.breaksThrough = which.assault;
    }
    fillIn(charts, board, request);
    return request;
}

Result<Entry> waiveEntry(const Game& game, const Check& check) {
    if (std::ranges::count(checksOwed(game), check.summary, &Check::summary) == 0) {
        return badInput("that check is no longer owed");
    }
    auto record = std::make_shared<Record>();
    record->effects.emplace_back(check.identity);
    record->names.actor = check.summary.text;
    return Entry{
        .kind = EntryKind::Change, .chart = check.summary.chart, .detail = std::move(record)};
}

Result<Entry> waiveStepEntry(const Game& game, const std::string& step) {
    auto record = std::make_shared<Record>();
    ChartId chart;
    for (const Check& check : checksOwed(game)) {
        if (check.summary.step == step) {
            record->effects.emplace_back(check.identity);
            chart = check.summary.chart;
        }
    }
    if (record->effects.empty()) {
        return badInput("those checks are no longer owed");
    }
    record->names.actor = step;
    return Entry{.kind = EntryKind::Change, .chart = chart, .detail = std::move(record)};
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
    for (const Chart* chart : allCharts()) {
        if (const auto* demanded = facet<Demanded>(chart);
            demanded != nullptr && playsChart(charts, next, chart->id())) {
            std::ranges::copy(demanded->phaseBegins(next), std::back_inserter(effects));
        }
    }
    return effects;
}

} // namespace adjutant::republic
