#include "core/eia/play/record.h"

#include "core/base/json_reader.h"

namespace adjutant::eia {

void fields(auto& io, Contingent& part) {
    io.optional("corps", part.corps);
    io.optional("nation", part.nation);
    io("troop", part.troop);
    io("factors", part.factors);
}

void fields(auto& io, Column& column) {
    io("factors", column.factors);
    io("cavalry", column.cavalry);
    io("corps", column.corps);
    io("strategic", column.strategic);
    io("terrain", column.terrain);
    io("river", column.river);
}

void fields(auto& io, Commander& commander) {
    io("strategic", commander.strategic);
    io("tactical", commander.tactical);
    io.optional("max_corps", commander.mostCorps);
    io.optional("cavalry_leader", commander.leadsCavalry);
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
}

void fields(auto& io, Ground& ground) {
    io("terrain", ground.terrain);
    io.optional("river", ground.river);
    io.optional("rules", ground.rules);
}

void fields(auto& io, Order& order) {
    io("chit", order.chit);
    io.optional("flank", order.flank);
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
}

void fields(auto& io, Fallen& fallen) {
    io.optional("in_battle", fallen.inBattle);
    io.optional("in_pursuit", fallen.inPursuit);
    io.optional("militia_allowed", fallen.militiaAllowed);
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
}

void fields(auto& io, Record& record) {
    io("event", record.event);
    io.optional("armies", record.armies);
    io.optional("battle", record.battle);
    io.optional("role", record.role);
    io.optional("before", record.before);
}

namespace {
bool isSound(const Army& army) {
    return army.contingents.size() <= mostContingents + 2 * mostColumns &&
           army.columns.size() <= mostColumns &&
           std::ranges::all_of(army.contingents, [](const Contingent& part) {
               return part.factors >= 0 && part.factors <= mostFactors;
           });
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
    if (record.event == Event::Muster || record.event == Event::Disband) {
        return !record.battle &&
               std::ranges::all_of(record.armies, [](const Army& army) { return isSound(army); });
    }
    if (!record.battle) {
        return false;
    }
    const Battle& battle = *record.battle;
    const bool needsState = record.event == Event::Roll || record.event == Event::Guard ||
                            record.event == Event::WhoDies;
    return isSound(battle.situation.armies.attacker) && isSound(battle.situation.armies.defender) &&
           (battle.state ? isSound(battle, *battle.state) : !needsState) &&
           (record.event != Event::Roll || (record.before && isSound(battle, *record.before)));
}
} // namespace

std::string Record::json() const {
    return jsonText(toJson(*this));
}

Result<DetailPtr> readRecord(std::string_view json) {
    ADJ_TRY(const Record record, parseJson<Record>(json));
    if (!isSound(record)) {
        return fail(Cause::Damaged, "its battle does not hold together");
    }
    return std::make_shared<const Record>(record);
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

} // namespace adjutant::eia
