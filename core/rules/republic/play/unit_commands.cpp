#include "core/rules/republic/play/unit_commands.h"

#include "core/game/commands.h"
#include "core/game/turn.h"
#include "core/rules/republic/play/arrivals.h"
#include "core/rules/republic/units/formations.h"

namespace adjutant::republic {
namespace {

/// Undone entries count too, so that an id never comes to mean another unit.
int highestUnitId(const Game& game) {
    int highest = 0;
    for (int number = 0; number <= game.size(); ++number) {
        const Entry& entry = game.entry(EntryNumber{number});
        if (entry.kind != EntryKind::Change || recordOf(entry) == nullptr) {
            continue;
        }
        for (const Effect& change : recordOf(entry)->effects) {
            highest = std::max(highest, toInt(unitOf(change).value_or(UnitId{})));
        }
    }
    return highest;
}

RosterReader rosterReaderFor(const Game& game, std::optional<UnitId> except) {
    RosterReader reader(chartsOf(game.charts()), game.clock());
    for (const Unit& unit : boardOf(game).units()) {
        if (!unit.removed && unit.id != except) {
            reader.remember(unit.profile, "in the game");
        }
    }
    return reader;
}

Result<Profile> readProfile(const RosterReader& reader, const RosterLine& line) {
    std::vector<RosterFault> faults;
    Profile profile = reader.read(line, faults);
    if (!faults.empty()) {
        Strings messages;
        std::ranges::transform(faults, std::back_inserter(messages), &RosterFault::message);
        return badInput("{}", join(messages, "; "));
    }
    return profile;
}

Result<const Unit*> unitInGame(const Game& game, UnitId id) {
    const Unit* unit = boardOf(game).find(id);
    if (unit == nullptr || unit->removed) {
        return badInput("that unit is not in the game");
    }
    return unit;
}

Entry changeEntry(const Unit& unit, Effect change) {
    auto record = std::make_shared<Record>();
    record->effects.push_back(std::move(change));
    record->names.actor = unit.label;
    return {.kind = EntryKind::Change, .detail = std::move(record)};
}

/// Marks those who join as awaited, if their time has not come. `now` is none at the start.
void awaitLatecomers(Record& joining, Board board, const ChartSet& charts, const Scenario& scenario,
                     const std::optional<Moment>& now) {
    // Which side moves first depends on who is due in the first turn.
    for (Effect& change : joining.effects) {
        auto& join = std::get<effect::Join>(change);
        join.awaited = join.profile.arrives.has_value();
    }
    const Entry entry{.kind = EntryKind::Change,
                      .detail = std::make_shared<Record>(joining),
                      .scenario = std::make_shared<const Scenario>(scenario)};
    board.apply(entry, entry);
    const Strings sides = board.sides();
    Moment moment =
        now.value_or(firstMoment(charts, board.sidesInTurn(1, clockOf(scenario, charts))));
    if (!moment.side.empty() && std::ranges::count(sides, moment.side) == 0) {
        moment.side = sides.front();
    }
    for (Effect& change : joining.effects) {
        auto& join = std::get<effect::Join>(change);
        const auto& arrives = join.profile.arrives;
        join.awaited = arrives && isStillToCome(arrives->turnBy(clockOf(scenario, charts)),
                                                join.profile.side, sides, moment);
    }
}

} // namespace

DetailPtr startingUnits(const std::vector<Profile>& profiles, const ChartSet& charts,
                        const Scenario& scenario) {
    auto record = std::make_shared<Record>();
    int id = 0;
    for (const Profile& profile : profiles) {
        record->effects.emplace_back(effect::Join{UnitId{++id}, profile});
    }
    awaitLatecomers(*record, {}, charts, scenario, std::nullopt);
    return record;
}

DetailPtr unitsAfresh(const Game& game, const Board& beforePlay) {
    auto record = std::make_shared<Record>();
    for (const Unit& unit : boardOf(game).units()) {
        if (unit.removed) {
            continue;
        }
        effect::Join join{unit.id, unit.profile};
        // What the umpire set before play is part of the scenario.
        if (const Unit* then = beforePlay.find(unit.id)) {
            join.hidden = then->condition.hidden;
            join.profile.arrives = then->condition.arrives;
            join.profile.morale = then->condition.morale;
            join.profile.damage = then->condition.damage;
            join.profile.bases =
                unit.profile.isLeader()
                    ? 0
                    : std::clamp(unit.profile.bases + then->condition.bases - then->profile.bases,
                                 1, mostBases);
        }
        record->effects.emplace_back(std::move(join));
    }
    awaitLatecomers(*record, {}, *game.charts(), game.scenario(), std::nullopt);
    return record;
}

Result<Entry> joinEntry(const Game& game, const std::vector<RosterLine>& lines, bool hidden) {
    if (lines.empty()) {
        return badInput("there are no units to add");
    }
    if (boardOf(game).units().size() + lines.size() > mostUnits) {
        return fail(Cause::TooLarge, "that makes more than the limit of {} units", mostUnits);
    }
    RosterReader reader = rosterReaderFor(game, std::nullopt);
    auto record = std::make_shared<Record>();
    int id = highestUnitId(game);
    for (const RosterLine& line : lines) {
        ADJ_TRY(const Profile profile, readProfile(reader, line));
        reader.remember(profile, "among the new units");
        record->effects.emplace_back(effect::Join{UnitId{++id}, profile, hidden});
    }

    awaitLatecomers(*record, boardOf(game), *game.charts(), game.scenario(),
                    hasBegun(game) ? std::optional(game.moment()) : std::nullopt);
    return Entry{.kind = EntryKind::Change, .detail = std::move(record)};
}

Result<Entry> addUnitEntry(const Game& game, const RosterLine& line, bool hidden) {
    const bool standsAlone =
        trimmed(line[RosterColumn::Division]).empty() && trimmed(line[RosterColumn::Corps]).empty();
    for (const Unit& unit : boardOf(game).units()) {
        if (standsAlone && !unit.removed &&
            nameKey(unit.profile.name) == nameKey(line[RosterColumn::Name]) &&
            nameKey(unit.profile.side) == nameKey(line[RosterColumn::Side])) {
            return badInput("the name {} is repeated: {} already has it in the game; give another "
                            "name, or a division",
                            inQuotes(unit.profile.name), unit.profile.side);
        }
    }
    return joinEntry(game, {line}, hidden);
}

Result<Entry> editUnitEntry(const Game& game, UnitId id, const RosterLine& line) {
    ADJ_TRY(const Unit* unit, unitInGame(game, id));
    ADJ_TRY(const Profile profile, readProfile(rosterReaderFor(game, id), line));
    if (profile == unit->profile) {
        return badInput("that changes nothing about {}", profile.name);
    }
    auto record = std::make_shared<Record>();
    record->names.actor = unit->label;
    record->effects.emplace_back(effect::Edit{id, unit->profile, profile});
    Condition now = unit->condition;
    now.morale = profile.morale == unit->profile.morale ? now.morale : profile.morale;
    now.damage = profile.damage == unit->profile.damage ? now.damage : profile.damage;
    if (profile.arrives != unit->profile.arrives) {
        now.arrives = profile.arrives;
        now.awaited =
            profile.arrives && isStillToCome(profile.arrives->turnBy(game.clock()), profile.side,
                                             boardOf(game).sides(), game.moment());
    }
    if (now != unit->condition) {
        record->effects.emplace_back(effect::SetState{id, unit->condition, now});
    }
    return Entry{.kind = EntryKind::Change, .detail = std::move(record)};
}

Result<Entry> setStateEntry(const Game& game, UnitId id,
                            const std::function<void(Condition&)>& change,
                            std::string_view reason) {
    ADJ_TRY(const Unit* unit, unitInGame(game, id));
    const Condition& was = unit->condition;
    Condition now = was;
    change(now);
    const Profile& profile = unit->profile;
    if (now == was) {
        return badInput("that changes nothing about {}", profile.name);
    }
    for (const auto board : {&Condition::bases, &Condition::damage, &Condition::panicHits}) {
        if (now.*board != was.*board && (now.*board < 0 || now.*board > mostBases)) {
            return badInput("bases, damage and panic hits run from 0 to {}, not {}", mostBases,
                            now.*board);
        }
    }
    if (!profile.isArtillery() && (now.damage > was.damage || (now.savedFire && !was.savedFire))) {
        return badInput("{} is not artillery, so it has no damage or saved fire", profile.name);
    }
    if (profile.isLeader() &&
        (now.morale != was.morale || now.bases != was.bases || now.panicHits != was.panicHits)) {
        return badInput("{} is a leader, with no morale or bases", profile.name);
    }
    if (!profile.isLeader() && now.leaderLost && !was.leaderLost) {
        return badInput("{} is not a leader; set its bases to 0 to destroy it", profile.name);
    }
    return withReason(changeEntry(*unit, effect::SetState{id, was, now}), reason);
}

Result<Entry> removeUnitEntry(const Game& game, UnitId id, std::string_view reason) {
    ADJ_TRY(const Unit* unit, unitInGame(game, id));
    return withReason(changeEntry(*unit, effect::Remove{id}), reason);
}

namespace {

/// One who joins as that unit now is, under another name.
Result<effect::Join> joinLike(const Game& game, const Unit& like, const std::string& name) {
    ADJ_CHECK(game.board().checkOnTable(like.id));
    RosterLine line = toLine(like.profile);
    line[RosterColumn::Name] = name;
    for (const RosterColumn own :
         {RosterColumn::Notes, RosterColumn::Arrives, RosterColumn::Entry, RosterColumn::Damage}) {
        line[own].clear();
    }
    ADJ_TRY(const Entry entry, addUnitEntry(game, line, like.condition.hidden));
    auto join = std::get<effect::Join>(recordOf(entry)->effects.front());
    join.profile.morale = like.condition.morale;
    return join;
}

} // namespace

Result<Entry> detachEntry(const Game& game, UnitId like, const std::string& name) {
    ADJ_TRY(const Unit* unit, unitInGame(game, like));
    ADJ_TRY(effect::Join join, joinLike(game, *unit, name));
    join.profile.bases = 0;
    return changeEntry(*unit, std::move(join));
}

Result<Entry> replaceLeaderEntry(const Game& game, UnitId fallen, const std::string& name,
                                 Leadership leadership) {
    ADJ_TRY(const Unit* leader, unitInGame(game, fallen));
    if (!leader->profile.isLeader() || !leader->isLost()) {
        return badInput("{} is no leader who has fallen", leader->label);
    }
    ADJ_TRY(effect::Join join, joinLike(game, *leader, name));
    join.profile.leader = leadership;
    join.profile.rating.clear();
    join.replaces = fallen;
    auto record = std::make_shared<Record>();
    record->effects = {effect::Remove{fallen}, std::move(join)};
    record->names.actor = leader->label;
    return Entry{.kind = EntryKind::Change, .detail = std::move(record)};
}

Result<Condition> withArrival(const Game& game, const Unit& unit, Condition state,
                              std::string_view typed) {
    if (matchKey(typed) == "now") {
        if (std::exchange(state.awaited, false)) {
            state.arrives = Arrival{game.moment().turn};
        }
        return state;
    }
    if (matchKey(typed) == "later") {
        if (state.awaited && state.arrives) {
            const int turn = game.moment().turn;
            const int soonest =
                isStillToCome(turn, unit.profile.side, boardOf(game).sides(), game.moment())
                    ? turn
                    : turn + 1;
            state.arrives =
                Arrival{std::max(soonest, state.arrives->turnBy(game.clock()).value_or(1)) + 1};
        }
        return state;
    }
    ADJ_TRY(state.arrives, readArrival(typed, game.clock()));
    state.awaited = isStillToCome(state.arrives->turnBy(game.clock()), unit.profile.side,
                                  boardOf(game).sides(), game.moment());
    return state;
}

Result<Entry> formationEntry(const Game& game, const Division& formation,
                             const FormationChange& change) {
    const Board& board = boardOf(game);
    const UnitIds members = unitsUnder(board.boardUnits(), formation);
    if (members.empty()) {
        return badInput("that formation is not in the game");
    }
    // Holding back what is still to come must not take off the table what has arrived.
    const bool anyAwaited =
        std::ranges::any_of(members, [&](UnitId id) { return board.find(id)->condition.awaited; });
    ADJ_TRY(const std::string player,
            rosterReaderFor(game, std::nullopt).player(formation.side, change.player.value_or("")));
    auto record = std::make_shared<Record>();
    record->names.actor = labelOf(board.boardUnits(), formation);
    for (const UnitId id : members) {
        const Unit& unit = *board.find(id);
        Condition now = unit.condition;
        now.hidden = change.hidden.value_or(now.hidden);
        if (change.arrives && (now.awaited || !anyAwaited) && !unit.isLost()) {
            ADJ_TRY(now, withArrival(game, unit, now, *change.arrives));
        }
        if (now != unit.condition) {
            record->effects.emplace_back(effect::SetState{id, unit.condition, now});
        }
        if (change.player && unit.profile.player != player) {
            effect::Edit given{id, unit.profile, unit.profile};
            given.now.player = player;
            record->effects.emplace_back(std::move(given));
        }
    }
    if (record->effects.empty()) {
        return badInput("that changes nothing about {}", record->names.actor);
    }
    return Entry{.kind = EntryKind::Change, .detail = std::move(record)};
}

} // namespace adjutant::republic
