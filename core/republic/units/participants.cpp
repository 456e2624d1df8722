#include "core/republic/units/participants.h"

#include "core/republic/tables/modifiers.h"

namespace adjutant::republic {
namespace {

const Unit* leadOf(const Board& board, const UnitIds& units) {
    return units.empty() ? nullptr : board.find(units.front());
}

std::vector<Troops> supportsIn(const Board& board, const UnitIds& units) {
    std::vector<Troops> supports;
    for (std::size_t i = 1; i < units.size() && board.find(units[i]) != nullptr; ++i) {
        supports.push_back(board.find(units[i])->troops());
    }
    return supports;
}

MoverId moverOf(UnitKind kind) {
    if (kind == UnitKind::Infantry) {
        return {"foot"};
    }
    return {kind == UnitKind::Cavalry || kind == UnitKind::Leader ? "horse" : nameOf(kind)};
}

/// The commonest grade among the units still in play; of a tie, the lower.
GradeId majorityGrade(const Charts& charts, const Board& board, const Division& division) {
    GradeId majority;
    std::ptrdiff_t most = 1;
    for (const Grade& grade : charts.grades) {
        const auto count = std::ranges::count_if(board.units(), [&](const Unit& unit) {
            return unit.inPlay() && unit.profile.isIn(division) && !unit.profile.isLeader() &&
                   unit.profile.grade == grade.id;
        });
        if (count >= most) {
            most = count;
            majority = grade.id;
        }
    }
    return majority;
}

Picks picksFromUnits(const Board& board, Chart chart, const Participants& participants) {
    Picks picks;
    const auto atLeast = [&](const ModifierId& id, int count) {
        setCount(picks, id, std::max(countOf(picks, id), count));
    };
    bool allSavedFire = !participants.actors.empty();
    for (const UnitId id : participants.actors) {
        const Unit* unit = board.find(id);
        if (unit == nullptr) {
            continue;
        }
        allSavedFire = allSavedFire && (unit->condition.savedFire || unit->tally.firesSavedVolley);
        if (chart == Chart::Artillery) {
            atLeast(modifier::batteryDamage, unit->condition.damage);
        }
        if (chart == Chart::Rally) {
            atLeast(modifier::baseLost, unit->condition.bases < unit->profile.bases ? 1 : 0);
        }
    }
    if (chart == Chart::Artillery && allSavedFire) {
        atLeast(modifier::savedFire, 1);
    }
    for (const UnitId id : participants.nearby) {
        if (const Unit* unit = board.find(id)) {
            setCount(picks, modifier::baseHit,
                     countOf(picks, modifier::baseHit) + unit->tally.baseHits);
        }
    }
    if (participants.division) {
        // The first leader listed in a division leads it.
        const auto leader = std::ranges::find_if(board.units(), [&](const Unit& unit) {
            return !unit.removed && unit.profile.isLeader() &&
                   unit.profile.isIn(*participants.division);
        });
        if (leader != board.units().end() && leader->isLost()) {
            atLeast(modifier::leaderLost, 1);
        } else if (leader != board.units().end() &&
                   leader->profile.leader == Leadership::Energetic) {
            atLeast(modifier::energeticLeader, 1);
        }
    }
    return picks;
}

void followUnits(const Charts& charts, const Board& board, Request& request) {
    Picks* picks = picksOf(request.situation);
    if (picks == nullptr) {
        return;
    }
    const Chart chart = chartOf(request.situation);
    Picks fresh = picksFromUnits(board, chart, request.participants);
    dropUnknownPicks(charts, chart, fresh);
    for (const Modifier* offered : pickable(charts, chart)) {
        if (countOf(*picks, offered->id) == countOf(request.filled, offered->id)) {
            pickExclusively(charts, chart, *picks, *offered, countOf(fresh, offered->id));
        }
    }
    request.filled = fresh;
}

/// "Side:Name" tells two of one name apart.
Strings spellingsOf(const std::string& side, const std::string& name) {
    return {name, join({side, name}, ":")};
}

Result<> checkSides(const Board& board, const Participants& participants) {
    const auto named = [&](UnitId id) { return board.find(id)->profile.name; };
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

std::string someOf(Strings names) {
    constexpr std::size_t most = 30;
    if (names.size() > most) {
        names.resize(most);
        names.emplace_back("…");
    }
    return names.empty() ? "the game has none" : "choose from " + join(names);
}

} // namespace

bool canPlay(Chart chart, Role role, const Profile& profile) {
    if (role != Role::Actor) {
        return !profile.isLeader() && (chart == Chart::Artillery ||
                                       (role == Role::Target && (chart == Chart::Assault ||
                                                                 chart == Chart::SkirmishAttack)));
    }
    switch (chart) {
    case Chart::Artillery:
        return profile.isArtillery();
    case Chart::HorsDeCombat:
        return profile.isLeader();
    case Chart::Movement:
        return true;
    case Chart::Assault:
    case Chart::SkirmishAttack:
    case Chart::SkirmishBlock:
        return !profile.isLeader() && !profile.isArtillery();
    case Chart::DivisionPanic:
        return false;
    default:
        return !profile.isLeader();
    }
}

std::vector<const Unit*> candidatesFor(const Board& board, Chart chart,
                                       const Participants& participants, Role role) {
    const Unit* foe = role == Role::Target ? leadOf(board, participants.actors) : nullptr;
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

bool mayJoin(const Board& board, const UnitIds& party, UnitId candidate) {
    return !party.empty() && std::ranges::count(party, candidate) == 0 &&
           board.areFriends(candidate, party.front());
}

Result<> checkParticipants(const Board& board, const Request& request) {
    const Chart chart = chartOf(request.situation);
    const Participants& participants = request.participants;
    const UnitIds all = participants.involved();
    for (std::size_t i = 0; i < all.size(); ++i) {
        const Unit* unit = board.find(all[i]);
        if (unit == nullptr || unit->removed) {
            return badInput("a unit that was picked is not in the game");
        }
        const Profile& profile = unit->profile;
        if (unit->isLost()) {
            return badInput("{} is {}", profile.name,
                            profile.isLeader() ? "hors de combat" : "destroyed");
        }
        if (std::ranges::count(all, all[i]) > 1) {
            return badInput("{} is picked twice", profile.name);
        }
        const Role role =
            i < participants.actors.size()
                ? Role::Actor
                : (i < participants.actors.size() + participants.targets.size() ? Role::Target
                                                                                : Role::Tandem);
        if (!canPlay(chart, role, profile)) {
            return badInput("{} ({}) cannot {} on the {} chart", profile.name, nameOf(profile.kind),
                            role == Role::Actor ? "act" : "be the target", nameOf(chart));
        }
    }
    if (chart != Chart::Assault &&
        (participants.targets.size() > 1 ||
         (participants.actors.size() > 1 && chart != Chart::Artillery))) {
        return badInput("the {} chart takes one unit at a time", nameOf(chart));
    }
    ADJ_CHECK(checkSides(board, participants));
    const auto* fire = std::get_if<Artillery>(&request.situation);
    if (fire != nullptr && participants.actors.size() > 1 &&
        countOf(fire->picks, modifier::jointBattery) == 0) {
        return badInput(
            "several batteries fire together only jointly; otherwise each base has its own die");
    }
    return {};
}

void takeDefaults(const Charts& charts, const Board& board, Request& request) {
    const Unit* actor = leadOf(board, request.participants.actors);
    if (actor == nullptr) {
        return;
    }
    std::visit(
        Overloaded{[&](Artillery& fire) {
                       fire.gun = actor->profile.gun;
                       if (request.participants.actors.size() > 1 ||
                           countOf(fire.picks, modifier::jointBattery) > 0) {
                           const int bases = basesOf(board, request.participants.actors);
                           setCount(fire.picks, modifier::jointBattery, bases > 1 ? bases : 0);
                       }
                       dropUnknownPicks(charts, Chart::Artillery, fire.picks);
                   },
                   [&](Movement& move) { move.mover = moverOf(actor->profile.kind); },
                   [&](Assault& assault) {
                       assault.arm =
                           actor->profile.kind == UnitKind::Cavalry ? Arm::Cavalry : Arm::Infantry;
                   },
                   [&](Panic& panic) { panic.panicHits = std::max(1, actor->condition.panicHits); },
                   [](auto&) {}},
        request.situation);
}

void fillIn(const Charts& charts, const Board& board, Request& request) {
    const Unit* actor = leadOf(board, request.participants.actors);
    const Unit* target = leadOf(board, request.participants.targets);
    std::visit(
        Overloaded{[&](Artillery& fire) {
                       if (target != nullptr) {
                           fire.target =
                               fire.isAtMarker() ? std::nullopt : std::optional(target->troops());
                       }
                       fire.tandem = fire.tandem || request.participants.tandem;
                   },
                   [&](Movement& move) {
                       if (actor == nullptr) {
                           return;
                       }
                       if (!actor->profile.isLeader()) {
                           move.grade = actor->profile.grade;
                       }
                       move.baseHits = actor->condition.damage;
                   },
                   [&](Assault& assault) {
                       if (actor != nullptr) {
                           assault.attacker.troops = actor->troops();
                       }
                       if (target != nullptr) {
                           assault.defender.troops = target->troops();
                       }
                       assault.attacker.supports = supportsIn(board, request.participants.actors);
                       assault.defender.supports = supportsIn(board, request.participants.targets);
                   },
                   [&](Panic& panic) {
                       if (actor != nullptr) {
                           panic.grade = actor->profile.grade;
                       }
                   },
                   [&](DivisionPanic& test) {
                       if (request.participants.division) {
                           test.grade =
                               majorityGrade(charts, board, *request.participants.division);
                       }
                   },
                   [&](auto& other) {
                       if constexpr (requires { other.troops; }) {
                           if (actor != nullptr) {
                               other.troops = actor->troops();
                           }
                       }
                   }},
        request.situation);
    followUnits(charts, board, request);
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
                names.push_back(unit->profile.name);
            }
        }
        const std::string lead = names.empty() ? "" : names.front();
        return names.size() < 2
                   ? lead
                   : fmt::format("{} (with {})", lead, listed({names.begin() + 1, names.end()}));
    };
    return {participants.division ? participants.division->name : named(participants.actors),
            named(participants.targets), participants.tandem ? named({*participants.tandem}) : ""};
}

std::vector<Division> divisionsOf(const Board& board) {
    std::vector<Division> divisions;
    std::set<Division> seen;
    for (const Unit& unit : board.units()) {
        const Division division{unit.profile.side, unit.profile.division};
        if (unit.inPlay() && !unit.profile.isLeader() && !division.name.empty() &&
            seen.insert(division).second) {
            divisions.push_back(division);
        }
    }
    return divisions;
}

Result<UnitId> pickUnit(const Board& board, std::string_view typed) {
    const auto found = itemsNamed(board.units(), typed, [](const Unit& unit) {
        return unit.removed ? Strings{} : spellingsOf(unit.profile.side, unit.profile.name);
    });
    if (found.size() == 1) {
        return found.front()->id;
    }
    Strings choices;
    for (const Unit* unit : found) {
        choices.push_back(unit->profile.side + ":" + unit->profile.name);
    }
    if (!found.empty()) {
        return badInput("more than one unit is called {}; {}", inQuotes(typed), someOf(choices));
    }
    for (const Unit& unit : board.units()) {
        if (!unit.removed) {
            choices.push_back(unit.profile.name);
        }
    }
    return badInput("unknown unit {}; {}", inQuotes(typed), someOf(choices));
}

Result<Division> pickDivision(const Board& board, std::string_view typed) {
    const auto divisions = divisionsOf(board);
    const auto found = itemsNamed(divisions, typed, [](const Division& division) {
        return spellingsOf(division.side, division.name);
    });
    if (found.size() == 1) {
        return *found.front();
    }
    Strings choices;
    for (const Division* division : found) {
        choices.push_back(division->side + ":" + division->name);
    }
    if (!found.empty()) {
        return badInput("more than one division is called {}; {}", inQuotes(typed),
                        someOf(choices));
    }
    const auto member = pickUnit(board, typed);
    for (const Division& division : divisions) {
        if (member && board.find(*member)->profile.isIn(division)) {
            return division;
        }
        choices.push_back(division.name);
    }
    return badInput("unknown division {}; {}", inQuotes(typed), someOf(choices));
}

} // namespace adjutant::republic
