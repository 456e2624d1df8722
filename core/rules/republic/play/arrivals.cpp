#include "core/rules/republic/play/arrivals.h"

#include "core/game/turn.h"

namespace adjutant::republic {

std::vector<Effect> arrivalsAt(const Game& game, const Moment& next) {
    const Moment now = game.moment();
    if (next.side == now.side && next.turn == now.turn) {
        return {};
    }
    std::vector<Effect> arrivals;
    for (const Unit& unit : boardOf(game).units()) {
        const Condition& state = unit.condition;
        // Charts may have no player turn, and then all come on as the turn begins.
        const bool itsTurn =
            unit.profile.side == next.side || (next.side.empty() && next.turn != now.turn);
        if (state.awaited && !unit.removed && itsTurn && state.arrives &&
            state.arrives->turnBy(game.clock()).value_or(next.turn + 1) <= next.turn) {
            arrivals.emplace_back(effect::Arrive{unit.id});
        }
    }
    return arrivals;
}

Result<DetailPtr> arrivalsRetimed(const Game& game, const std::optional<Clock>& clock) {
    const Strings sides = boardOf(game).sides();
    const bool begun = hasBegun(game);
    auto record = std::make_shared<Record>();
    for (const Unit& unit : boardOf(game).units()) {
        Condition now = unit.condition;
        if (unit.removed || !now.arrives || !now.arrives->time) {
            continue;
        }
        if (!clock && now.awaited) {
            return badInput("{} is due {}, so the game needs a start; give it a turn first",
                            unit.label, dueText(*now.arrives));
        }
        now.awaited =
            isStillToCome(now.arrives->turnBy(clock), unit.profile.side, sides, game.moment());
        if (clock && !begun && now != unit.condition) {
            record->effects.emplace_back(effect::SetState{unit.id, unit.condition, now});
        }
    }
    return record->effects.empty() ? nullptr : DetailPtr(record);
}

std::string arrivalsText(const std::vector<const Unit*>& units, bool withPlaces) {
    constexpr std::size_t mostNamed = 8;
    std::vector<std::pair<std::string, Strings>> byPlace;
    for (const Unit* unit : units) {
        const std::string place = withPlaces ? unit->profile.entry : "";
        const auto known =
            std::ranges::find(byPlace, place, [](const auto& group) { return group.first; });
        (known == byPlace.end() ? byPlace.emplace_back(place, Strings{}) : *known)
            .second.push_back(unit->label);
    }
    Strings told;
    for (auto& [place, names] : byPlace) {
        if (const std::size_t count = names.size(); count > mostNamed + 1) {
            names.resize(mostNamed);
            names.push_back(fmt::format("{} more", count - mostNamed));
        }
        told.push_back(
            join({listed(names) + (names.size() == 1 ? " arrives" : " arrive"), place}, ": "));
    }
    return join(told, "; ");
}

std::string whenDue(const Game& game, const Unit& unit) {
    const auto& arrives = unit.condition.arrives;
    if (!unit.condition.awaited || !arrives) {
        return {};
    }
    const auto clock = game.clock();
    return clock ? timeText(clock->timeOf(arrives->turnBy(clock).value_or(1)))
                 : arrivalText(*arrives);
}

} // namespace adjutant::republic
