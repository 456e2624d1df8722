#include "core/rules/republic/units/participants.h"

#include "core/rules/republic/tables/modifiers.h"

namespace adjutant::republic {
namespace {

Result<> checkSides(const Board& board, const Participants& participants) {
    const auto named = [&](UnitId id) { return board.find(id)->label; };
    for (const UnitIds* party : {&participants.actors, &participants.targets}) {
        for (const UnitId id : *party) {
            if (!board.areFriends(id, party->front())) {
                return badInput("{} and {} are enemies", named(party->front()), named(id));
            }
        }
    }
    if (!participants.actors.empty() && !participants.targets.empty() &&
        board.areFriends(participants.actors.front(), participants.targets.front())) {
        return badInput("{} and {} are on the same side", named(participants.actors.front()),
                        named(participants.targets.front()));
    }
    return {};
}

} // namespace

bool canPlay(const Chart& chart, Role role, const Profile& profile) {
    return chart.unitsIn(role) != nullptr && chart.unitsIn(role)->accepts(profile);
}

std::vector<const Unit*> candidatesFor(const Board& board, const Chart& chart,
                                       const Participants& participants, Role role) {
    const Unit* foe = role == Role::Target ? board.leadOf(participants.actors) : nullptr;
    const auto hasAnotherRole = [&](UnitId id) {
        return role == Role::Tandem && id != participants.tandem &&
               std::ranges::count(participants.actors, id) +
                       std::ranges::count(participants.targets, id) >
                   0;
    };
    std::vector<const Unit*> candidates;
    for (const Unit& unit : board.units()) {
        if (unit.inPlay() && canPlay(chart, role, unit.profile) && !hasAnotherRole(unit.id) &&
            (foe == nullptr || foe->profile.side != unit.profile.side)) {
            candidates.push_back(&unit);
        }
    }
    return candidates;
}

Result<> checkOnTable(const Unit& unit) {
    if (!unit.condition.awaited) {
        return {};
    }
    return badInput("{} has not arrived{}; to bring it on early, set it to arrive now", unit.label,
                    unit.condition.arrives ? ": it is due " + dueText(*unit.condition.arrives)
                                           : "");
}

Result<> checkParticipants(const Board& board, const Request& request) {
    const Chart& chart = *request.chart;
    const Participants& participants = request.participants;
    const UnitIds all = participants.involved();
    for (std::size_t i = 0; i < all.size(); ++i) {
        const Unit* unit = board.find(all[i]);
        if (unit == nullptr || unit->removed) {
            return badInput("a unit that was picked is not in the game");
        }
        const Profile& profile = unit->profile;
        if (unit->isLost()) {
            return badInput("{} is {}", unit->label,
                            profile.isLeader() ? "hors de combat" : "destroyed");
        }
        ADJ_CHECK(checkOnTable(*unit));
        if (std::ranges::count(all, all[i]) > 1) {
            return badInput("{} is picked twice", unit->label);
        }
        const Role role =
            i < participants.actors.size()
                ? Role::Actor
                : (i < participants.actors.size() + participants.targets.size() ? Role::Target
                                                                                : Role::Tandem);
        if (!canPlay(chart, role, profile)) {
            return badInput("{} ({}) cannot {} on the {} chart", unit->label, nameOf(profile.kind),
                            role == Role::Actor ? "act" : "be the target", chart.id().text);
        }
    }
    for (const Role role : {Role::Actor, Role::Target}) {
        if (participants.in(role).size() > 1 && !chart.unitsIn(role)->several) {
            return badInput("the {} chart takes one unit at a time", chart.id().text);
        }
    }
    for (const UnitId id : participants.nearby) {
        ADJ_CHECK(board.find(id) == nullptr ? Result<>() : checkOnTable(*board.find(id)));
    }
    ADJ_CHECK(checkSides(board, participants));
    return chart.checkUnits(request);
}

Picks* picksOf(Request& request) {
    const Input* with = request.chart->input("with");
    return with == nullptr ? nullptr : &with->as<input::Modifiers>()->picks(request);
}

void fillIn(const Charts& charts, const Board& board, Request& request) {
    const ChartId& chart = request.chart->id();
    Picks fresh = request.chart->fillIn(charts, board, request);
    Picks* picks = picksOf(request);
    if (picks == nullptr) {
        return;
    }
    pickable(charts, chart).dropUnknown(fresh);
    for (const ChartModifier* offered : pickable(charts, chart).offered) {
        if (countOf(*picks, offered->id) == countOf(request.filled, offered->id)) {
            pickable(charts, chart).pick(*picks, *offered, countOf(fresh, offered->id));
        }
    }
    request.filled = fresh;
}

int basesOf(const Board& board, const UnitIds& units) {
    int bases = 0;
    for (const UnitId id : units) {
        bases += board.find(id) != nullptr ? board.find(id)->condition.bases : 0;
    }
    return bases;
}

Names namesOf(const Board& board, const Participants& participants) {
    const auto named = [&](const UnitIds& units) {
        Strings names;
        for (const UnitId id : units) {
            if (const Unit* unit = board.find(id)) {
                names.push_back(unit->label);
            }
        }
        const std::string lead = names.empty() ? "" : names.front();
        return names.size() < 2
                   ? lead
                   : fmt::format("{} (with {})", lead, listed({names.begin() + 1, names.end()}));
    };
    return {participants.division ? labelOf(board.units(), *participants.division)
                                  : named(participants.actors),
            named(participants.targets), participants.tandem ? named({*participants.tandem}) : ""};
}

} // namespace adjutant::republic
