#include "core/rules/eia/play/record.h"

#include "core/base/json_reader.h"
#include "core/rules/eia/play/naval_chart.h"
#include "core/rules/eia/units/muster.h"

namespace adjutant::eia {

void fields(auto& io, Contingent& part) {
    io.optional("corps", part.corps);
    io.optional("nation", part.nation);
    io("troop", part.troop);
    io("factors", part.factors);
    io.optional("unit", part.unit);
    io.optional("power", part.power);
    io.optional("garrison", part.isGarrison);
}

void fields(auto& io, Commander& commander) {
    io("strategic", commander.strategic);
    io("tactical", commander.tactical);
    io.optional("max_corps", commander.mostCorps);
    io.optional("cavalry_leader", commander.leadsCavalry);
    io.optional("unit", commander.unit);
    io.optional("name", commander.name);
}

void fields(auto& io, Column& column) {
    io("factors", column.factors);
    io("cavalry", column.cavalry);
    io("corps", column.corps);
    io("strategic", column.strategic);
    io("terrain", column.terrain);
    io("river", column.river);
    io.optional("troops", column.troops);
    io.optional("leader", column.leader);
    io.optional("leaders_nation", column.leadersNation);
    io.optional("cavalry_leader", column.hasCavalryLeader);
}

void fields(auto& io, Totals& totals) {
    io("morale_tenths", totals.morale);
    io("corps", totals.corps);
}

void fields(auto& io, Army& army) {
    io("id", army.id);
    io("name", army.name);
    io("side", army.side);
    io.optional("nation", army.nation);
    io.optional("owner", army.owner);
    io.optional("commander", army.commander);
    io.optional("totals", army.totals);
    io("troops", army.contingents);
    io.optional("columns", army.columns);
    io.optional("losses", army.losses);
    io.optional("units", army.units);
    io.optional("cavalry_leader", army.hasCavalryLeader);
}

void fields(auto& io, Ground& ground) {
    io("terrain", ground.terrain);
    io.optional("river", ground.river);
    io.optional("rules", ground.rules);
    io.optional("kind", ground.kind);
    io.optional("place", ground.place);
}

void fields(auto& io, Order& order) {
    io("chit", order.chit);
    io.optional("flank", order.flank);
    io.optional("corps", order.corps);
}

void fields(auto& io, Front& front) {
    io("pinning", front.pinning);
    io.optional("flank", front.flank);
    io.optional("cavalry", front.cavalry);
    io.optional("artillery", front.artillery);
    io.optional("morale_lost_tenths", front.moraleLost);
    io.optional("columns", front.columns);
    io.optional("flank_arrived", front.flankArrived);
}

void fields(auto& io, Volley& volley) {
    io("losses", volley.losses);
    io("morale_tenths", volley.morale);
}

void fields(auto& io, Pursuit& pursuit) {
    io("class", pursuit.pursuitClass);
    io("percent", pursuit.percent);
    io("losses", pursuit.losses);
}

void fields(auto& io, GuardState& guard) {
    io("factors", guard.factors);
    io.optional("levels", guard.levels);
    io.optional("lost", guard.lost);
    io.optional("wiped_out", guard.wipedOut);
}

void fields(auto& io, DayState& state) {
    io("step", state.step);
    io("roller", state.roller);
    io("round", state.round);
    io.optional("column", state.column);
    io("fronts", state.fronts);
    io("losses", state.losses);
    io.optional("guard", state.guard);
    io.optional("held", state.held);
    io.optional("outcome", state.outcome);
    io.optional("pursuit", state.pursuit);
    io.optional("called_late", state.calledLate);
    io.optional("garrison_horse_lost", state.garrisonHorseLost);
}

void fields(auto& io, Fallen& fallen) {
    io.optional("in_battle", fallen.inBattle);
    io.optional("in_pursuit", fallen.inPursuit);
    io.optional("militia_allowed", fallen.militiaAllowed);
}

void fields(auto& io, Award& award) {
    io("power", award.power);
    io("points", award.points);
}

void fields(auto& io, Battle& battle) {
    io("armies", battle.situation.armies);
    io("morale_tenths", battle.situation.morale);
    io("ground", battle.situation.ground);
    io("day", battle.day);
    io.optional("orders", battle.orders);
    io.optional("state", battle.state);
    io.optional("fallen", battle.fallen);
    io.optional("political_points", battle.politicalPoints);
    io.optional("earlier_losses", battle.earlierLosses);
    io.optional("awards", battle.awards);
    io.optional("begun", battle.begun);
}

void fields(auto& io, Move& move) {
    io("before", move.before);
    io.optional("die", move.die);
}

void fields(auto& io, Unit& unit) {
    io("id", unit.id);
    io("power", unit.power);
    io("name", unit.name);
    io("kind", unit.kind);
    io("nation", unit.nation);
    io("owner", unit.owner);
    io.optional("troops", unit.troops);
    io.optional("ships", unit.ships);
    io.optional("ratings", unit.ratings);
    io.optional("leader", unit.leader);
    io.optional("notes", unit.notes);
    io.optional("place", unit.place);
}

void fields(auto& io, Squadron& squadron) {
    io.optional("nation", squadron.nation);
    io("ships", squadron.ships);
    io.optional("unit", squadron.unit);
    io.optional("power", squadron.power);
    io.optional("name", squadron.name);
    io("sunk", squadron.sunk);
}

void fields(auto& io, Navy& navy) {
    io("name", navy.name);
    io("side", navy.side);
    io("squadrons", navy.squadrons);
    io("fleets", navy.fleets);
    io.optional("admiral", navy.admiral);
    io.optional("units", navy.units);
    io.optional("admirals_name", navy.admiralsName);
}

void fields(auto& io, SeaFight& fight) {
    io("navies", fight.navies);
    io.optional("place", fight.place);
    io("outcome", fight.result.outcome);
    io("losses", fight.result.losses);
    io("political_points", fight.result.politicalPoints);
    io.optional("awards", fight.awards);
    io.optional("needless_dice", fight.needless);
}

void fields(auto& io, Record& record) {
    io("event", record.event);
    io.optional("armies", record.armies);
    io.optional("battle", record.battle);
    io.optional("role", record.role);
    io.optional("before", record.before);
    io.optional("unrolled", record.unrolled);
    io.optional("further", record.further);
    io.optional("pursuit_forgone", record.pursuitForgone);
    io.optional("naval", record.naval);
    io.optional("units", record.units);
    io.optional("former", record.former);
    io.optional("keeps_strength", record.keepsStrength);
    io.optional("changes", record.changes);
    io.optional("leader", record.leader);
    io.optional("leaders_name", record.leadersName);
    io.optional("awards", record.awards);
}

namespace {
bool isSound(const std::vector<Contingent>& troops) {
    return troops.size() <= mostContingents + 2 * mostColumns &&
           std::ranges::all_of(troops, [](const Contingent& part) {
               return part.factors >= 0 && part.factors <= mostFactors;
           });
}

bool isSound(const Army& army) {
    return isSound(army.contingents) && army.columns.size() <= mostColumns &&
           std::ranges::all_of(army.columns,
                               [](const Column& column) { return isSound(column.troops); });
}

bool isSound(const Unit& unit) {
    return unit.id > UnitId{} && unit.ships >= 0 && unit.troops.size() <= mostContingents &&
           std::ranges::all_of(unit.troops, [](const auto& kind) {
               return kind.second > 0 && kind.second <= mostFactors;
           });
}

bool isSound(const Navy& navy) {
    return navy.squadrons.size() <= mostShips &&
           std::ranges::all_of(navy.squadrons,
                               [](const Squadron& fleet) {
                                   return fleet.sunk >= 0 && fleet.sunk <= fleet.ships &&
                                          fleet.ships <= mostShips;
                               }) &&
           checkNavy(navy);
}

bool isSound(const Battle& battle, const DayState& state) {
    const bool hasColumn = state.column >= 0 &&
                           state.column < std::ssize(battle.situation.armies[state.roller].columns);
    const bool ended = state.step == Step::Pursuit || state.step == Step::Over;
    const bool outflanks = battle.orders[state.roller].value_or(Order{}).chit == outflank;
    return battle.orders.attacker && battle.orders.defender && state.round >= 0 &&
           state.round <= roundsInADay && ended == state.outcome.has_value() &&
           (state.step != Step::Reinforcing || hasColumn) &&
           (state.step != Step::Arrival || outflanks);
}

/// Whether the record has the parts that its event is read by.
bool isSound(const Record& record) {
    const auto sound = [](const auto& part) { return isSound(part); };
    if (record.event == Event::Naval) {
        return !record.battle && record.naval && sound(record.naval->navies.attacker) &&
               sound(record.naval->navies.defender);
    }
    if (record.event < Event::Begin || record.event > Event::Naval) {
        return !record.battle && !record.naval && std::ranges::all_of(record.armies, sound) &&
               std::ranges::all_of(record.units, sound);
    }
    if (!record.battle || record.naval) {
        return false;
    }
    const Battle& battle = *record.battle;
    const bool needsState = record.event == Event::Roll || record.event == Event::Guard ||
                            record.event == Event::WhoDies || !record.further.empty();
    const Army& actor = battle.situation.armies[record.role];
    const auto isMove = [&](const Move& move) {
        return isSound(battle, move.before) && move.die.value_or(Die{}) >= Die{1} &&
               move.die.value_or(Die{}) <= Die{facesOf(DieSize::D6)};
    };
    return std::ranges::all_of(record.further, isMove) &&
           (record.event != Event::Call || !actor.columns.empty()) &&
           (record.event != Event::Command || actor.commander) &&
           isSound(battle.situation.armies.attacker) && isSound(battle.situation.armies.defender) &&
           (battle.state ? isSound(battle, *battle.state) : !needsState) &&
           (record.event != Event::Roll || (record.before && isSound(battle, *record.before)));
}
} // namespace

std::string Record::json() const {
    return jsonText(toJson(*this));
}

UnitIds Record::unitsChanged() const {
    UnitIds ids;
    const auto addArmy = [&](const Army& army) {
        if (army.id != ArmyId{}) {
            ids.push_back(unitIdOf(army.id));
        }
        std::ranges::copy(unitsOf(army), std::back_inserter(ids));
    };
    std::ranges::for_each(armies, addArmy);
    std::ranges::transform(units, std::back_inserter(ids), &Unit::id);
    for (const Role each : bothRoles) {
        if (battle) {
            addArmy(battle->situation.armies[each]);
        } else if (naval) {
            std::ranges::copy(naval->navies[each].units, std::back_inserter(ids));
        }
    }
    return ids;
}

Result<DetailPtr> readRecord(std::string_view json) {
    ADJ_TRY(Record record, parseJson<Record>(json));
    if (!isSound(record)) {
        return fail(Cause::Damaged, "its battle does not hold together");
    }
    if (record.naval) {
        record.ruled = ruledOf(*record.naval);
    }
    return std::make_shared<const Record>(std::move(record));
}

std::string resultJson(const DayResult& result) {
    Json json{{"outcome", nameOf(result.outcome)}, {"rounds", result.rounds}};
    for (const Role role : bothRoles) {
        json[nameOf(role)] = {{"losses", result.losses[role]},
                              {"morale_lost", toInt(result.moraleLost[role]) / 10.0}};
    }
    json["pursuit"] = toJson(result.pursuit);
    return jsonText(json);
}

std::string resultJson(const NavalResult& result) {
    return jsonText({{"outcome", nameOf(result.outcome)},
                     {"attacker", {{"losses", result.losses.attacker}}},
                     {"defender", {{"losses", result.losses.defender}}},
                     {"political_points", result.politicalPoints}});
}

} // namespace adjutant::eia
