#include "core/charts/participants.h"

#include "core/charts/own/play/position.h"
#include "core/units/formations.h"

namespace adjutant {

namespace {

bool takesAnySide(const Chart& chart, Part part) {
    return chart.unitsIn(part) != nullptr && chart.unitsIn(part)->ofAnySide;
}

Result<> checkSides(const UnitList& board, const Request& request) {
    const Participants& participants = request.participants;
    const auto named = [&](UnitId id) { return board.unit(id)->name; };
    for (const Part part : {Part::Actor, Part::Target}) {
        const UnitIds party =
            takesAnySide(*request.chart, part) ? UnitIds{} : participants.in(part);
        for (std::size_t i = 1; i < party.size(); ++i) {
            if (!board.areFriends(party[i], party.front())) {
                return badInput("{} and {} are enemies", named(party.front()), named(party[i]));
            }
        }
    }
    if (!participants.actors.empty() && !participants.targets.empty() &&
        !takesAnySide(*request.chart, Part::Target) &&
        board.areFriends(participants.actors.front(), participants.targets.front())) {
        return badInput("{} and {} are on the same side", named(participants.actors.front()),
                        named(participants.targets.front()));
    }
    return {};
}

Result<> checkParticipant(const UnitList& board, const Chart& chart, Part part, UnitId id) {
    const auto unit = board.unit(id);
    if (!unit || unit->removed) {
        return badInput("a unit that was picked is not in the game");
    }
    if (unit->lost) {
        return badInput("{} is {}", unit->name, unit->isLeader ? "hors de combat" : "destroyed");
    }
    ADJ_CHECK(board.checkOnTable(id));
    if (!canPlay(chart, part, board, id)) {
        return badInput("{} cannot {} on the {} chart", unit->name,
                        part == Part::Actor ? "act" : "be the target", chart.id().text);
    }
    return {};
}

} // namespace

bool canPlay(const Chart& chart, Part part, const UnitList& board, UnitId unit) {
    const input::Units* units = chart.unitsIn(part);
    return units != nullptr && (!units->accepts || units->accepts(board, unit));
}

bool canBePicked(const Chart& chart, Part part, const UnitList& board, UnitId unit) {
    return canPlay(chart, part, board, unit) && !chart.inputFor(part)->label.empty();
}

bool canAct(const Chart& chart, const UnitList& board, const BoardUnit& unit) {
    const bool byDivision = std::ranges::any_of(chart.facts().inputs, [](const Input& each) {
        return each.as<input::Formation>() != nullptr;
    });
    return byDivision ? !unit.division.empty() : canPlay(chart, Part::Actor, board, unit.id);
}

BoardUnits candidatesFor(const UnitList& board, const Chart& chart,
                         const Participants& participants, Part part, std::size_t most) {
    const bool facesActors =
        part == Part::Target && !participants.actors.empty() && !takesAnySide(chart, part);
    const auto foe = facesActors ? board.unit(participants.actors.front()) : std::nullopt;
    const auto hasAnotherPart = [&](UnitId id) {
        return part == Part::Tandem && id != participants.tandem &&
               std::ranges::count(participants.actors, id) +
                       std::ranges::count(participants.targets, id) >
                   0;
    };
    BoardUnits candidates;
    for (const UnitId id : chart.unitsIn(part) == nullptr ? UnitIds{} : board.unitIds()) {
        if (candidates.size() == most) {
            break;
        }
        if (auto unit = canPlay(chart, part, board, id) && !hasAnotherPart(id) ? board.unit(id)
                                                                               : std::nullopt;
            unit && unit->inPlay() && (!foe || foe->side != unit->side)) {
            candidates.push_back(std::move(*unit));
        }
    }
    return candidates;
}

Result<> checkParticipants(const UnitList& board, const Request& request) {
    const Chart& chart = *request.chart;
    const Participants& participants = request.participants;
    const UnitIds all = participants.involved();
    for (const Part part : {Part::Actor, Part::Target, Part::Tandem}) {
        const UnitIds party = participants.in(part);
        for (const UnitId id : party) {
            ADJ_CHECK(checkParticipant(board, chart, part, id));
            if (std::ranges::count(all, id) > 1) {
                return badInput("{} is picked twice", board.unit(id)->name);
            }
        }
        if (party.size() > 1 && !chart.unitsIn(part)->several) {
            return badInput("the {} chart takes one unit at a time", chart.id().text);
        }
    }
    for (const UnitId id : participants.nearby) {
        ADJ_CHECK(board.checkOnTable(id));
    }
    if (chart.facts().isOwn && all.size() > own::mostInRoll) {
        return fail(Cause::TooLarge, "a roll takes at most {} units", own::mostInRoll);
    }
    ADJ_CHECK(checkSides(board, request));
    return chart.checkUnits(board, request);
}

Picks* picksOf(Request& request) {
    const Input* with = request.chart->input("with");
    const auto* modifiers = with == nullptr ? nullptr : with->as<input::Modifiers>();
    return modifiers == nullptr ? nullptr : &modifiers->picks(request);
}

void fillIn(const ChartSet& charts, const UnitList& board, Request& request) {
    const Chart& chart = *request.chart;
    const Picks ofState = chart.fillIn(charts, board, request);
    for (const Input& each : chart.facts().inputs) {
        if (const auto* modifiers = each.as<input::Modifiers>()) {
            const ModifierMenu menu = chart.menuOf(charts, *modifiers);
            Picks fresh = each.name == "with" ? ofState : Picks{};
            fresh.merge(
                own::selfTicked(charts, board, request.participants, menu, modifiers->ofTarget));
            menu.follow(modifiers->picks(request), modifiers->filled(request), std::move(fresh));
        }
    }
}

Names namesOf(const UnitList& board, const Participants& participants) {
    const auto named = [&](const UnitIds& units) {
        Strings names;
        for (const UnitId id : units) {
            if (auto unit = board.unit(id)) {
                names.push_back(std::move(unit->name));
            }
        }
        const std::string lead = names.empty() ? "" : names.front();
        return names.size() < 2
                   ? lead
                   : fmt::format("{} (with {})", lead, listed({names.begin() + 1, names.end()}));
    };
    return {participants.division ? labelOf(board.boardUnits(), *participants.division)
                                  : named(participants.actors),
            named(participants.targets), participants.tandem ? named({*participants.tandem}) : ""};
}

} // namespace adjutant
