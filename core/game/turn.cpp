#include "core/game/turn.h"

namespace adjutant {
namespace {

std::vector<Moment> momentsOfTurn(const ChartSet& charts, const Strings& sides, int turn) {
    std::vector<Moment> moments;
    const auto addPhases = [&](PhaseTime when, const std::string& side) {
        for (const Phase& phase : charts.phases) {
            if (phase.when == when) {
                moments.push_back({turn, side, phase.id});
            }
        }
    };
    for (const auto& side : sides) {
        addPhases(PhaseTime::PlayerTurn, side);
    }
    addPhases(PhaseTime::EndOfTurn, "");
    if (moments.empty()) {
        moments.push_back({.turn = turn});
    }
    return moments;
}

} // namespace

Moment firstMoment(const ChartSet& charts, const Strings& sides) {
    return momentsOfTurn(charts, sides, 1).front();
}

bool hasBegun(const Game& game) {
    return game.moment() != firstMoment(*game.charts(), game.board().sidesInTurn(1, game.clock()));
}

Moment nextMoment(const Game& game) {
    const ChartSet& charts = *game.charts();
    const Moment now = game.moment();
    const Strings inPlay = game.board().sidesInTurn(now.turn, game.clock());
    Strings sides = game.board().sides();
    std::erase_if(sides, [&](const std::string& side) {
        return side != now.side && std::ranges::count(inPlay, side) == 0;
    });
    const auto moments = momentsOfTurn(charts, sides, now.turn);
    const auto found = std::ranges::find(moments, now);
    if (found == moments.end()) {
        // The phase has left the charts: take up the same side's phases from the top.
        const auto sameSide = std::ranges::find(moments, now.side, &Moment::side);
        if (sameSide != moments.end()) {
            return *sameSide;
        }
    } else if (found + 1 != moments.end()) {
        return *(found + 1);
    }
    return momentsOfTurn(
               charts,
               inOrder(game.board().sidesInTurn(now.turn + 1, game.clock()), game.scenario().order),
               now.turn + 1)
        .front();
}

const Phase* findPhase(const ChartSet& charts, const PhaseId& id) {
    const auto found = std::ranges::find(charts.phases, id, &Phase::id);
    return found == charts.phases.end() ? nullptr : &*found;
}

std::string turnText(const Game& game, int turn) {
    return join({fmt::format("Turn {}", turn), whenText(game.scenario(), *game.charts(), turn)},
                " · ");
}

std::string momentText(const Game& game, const Moment& moment) {
    const ChartSet& charts = *game.charts();
    return join({turnText(game, moment.turn), moment.side,
                 moment.phase.text.empty() ? "" : charts.labels.of(moment.phase) + " phase"},
                " · ");
}

} // namespace adjutant
