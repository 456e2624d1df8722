#include "core/rules/eia/play/campaign_commands.h"

#include "core/game/commands.h"
#include "core/rules/eia/units/stats.h"

namespace adjutant::eia {

namespace {

Entry changeEntry(Record record) {
    return {.kind = EntryKind::Change, .detail = std::make_shared<const Record>(std::move(record))};
}

Record recordFor(Event event, std::vector<Unit> units) {
    Record record;
    record.event = event;
    record.units = std::move(units);
    return record;
}

Result<const Unit*> unitIn(const Game& game, UnitId id) {
    if (const Unit* unit = boardOf(game).campaign().find(id)) {
        return unit;
    }
    return badInput("that unit is not in the game");
}

Result<> refuseIfEngaged(const Game& game, const Unit& unit) {
    if (boardOf(game).isEngaged(unit.id)) {
        return badInput("{} is in a battle; finish or end that first", unit.name);
    }
    return {};
}

} // namespace

UnitId nextUnitId(const Game& game) {
    int highest = 0;
    for (int number = 0; number <= game.size(); ++number) {
        if (const Record* record = recordOf(game.entry(EntryNumber{number}))) {
            for (const Unit& unit : record->units) {
                highest = std::max(highest, toInt(unit.id));
            }
        }
    }
    return UnitId{highest + 1};
}

ForcesReading readForces(const Game& game, std::string_view bytes, const RosterChoices& choices) {
    return readForces(chartsOf(game.charts()), bytes, choices, boardOf(game).campaign(),
                      nextUnitId(game));
}

DetailPtr startingForces(const Forces& forces, std::vector<Army> armies) {
    Record record = recordFor(Event::Enlist, forces.units);
    record.awards = forces.points;
    record.armies = std::move(armies);
    return std::make_shared<const Record>(std::move(record));
}

Result<Entry> joinEntry(const ForcesReading& reading) {
    ADJ_CHECK(reading.check());
    return Entry{.kind = EntryKind::Change, .detail = startingForces(reading.forces)};
}

Result<Entry> unitEntry(const Game& game, Unit unit, Typed strength) {
    const Charts& charts = chartsOf(game.charts());
    const Campaign& campaign = boardOf(game).campaign();
    unit.name = oneLine(trimmed(unit.name));
    unit.power = oneLine(trimmed(unit.power));
    unit.place = oneLine(trimmed(unit.place));
    unit.owner = {
        charts.labels.match(unit.power, idsOf(charts.nations)).value_or(unit.nation.text)};
    for (const Unit& other : campaign.units()) {
        if (nameKey(other.power) != nameKey(unit.power)) {
            continue;
        }
        unit.power = other.power;
        unit.owner = other.owner;
        if (other.id != unit.id && nameKey(other.name) == nameKey(unit.name)) {
            return badInput("{} already has {}", unit.power, inQuotes(other.name));
        }
    }
    // A minor's corps keeps its own nation's morale, whoever comes to own it.
    if (const Unit* known = campaign.find(unit.id); unit.nation.text.empty()) {
        unit.nation = known != nullptr ? known->nation : unit.owner;
    }
    ADJ_CHECK(checkUnit(charts, unit));
    ADJ_TRY(unit.notes, checkedReason(unit.notes));
    Record record = recordFor(Event::Enlist, {unit});
    if (unit.id == UnitId{}) {
        if (campaign.units().size() >= mostForces) {
            return fail(Cause::TooLarge,
                        "that makes more than the limit of {} corps, fleets and leaders",
                        mostForces);
        }
        record.units.front().id = nextUnitId(game);
        return changeEntry(std::move(record));
    }
    ADJ_TRY(const Unit* was, unitIn(game, unit.id));
    ADJ_CHECK(refuseIfEngaged(game, *was));
    if (*was == unit) {
        return badInput("that changes nothing about {}", unit.name);
    }
    record.former = {*was};
    record.keepsStrength = true;
    record.changes = changesBetween(*was, unit, strength == Typed::AsChange);
    return changeEntry(std::move(record));
}

Result<Entry> removeEntry(const Game& game, UnitId id) {
    ADJ_TRY(const Unit* unit, unitIn(game, id));
    ADJ_CHECK(refuseIfEngaged(game, *unit));
    return changeEntry(recordFor(Event::Remove, {*unit}));
}

Result<Entry> attachEntry(const Game& game, UnitId id, UnitId leader) {
    ADJ_TRY(const Unit* unit, unitIn(game, id));
    ADJ_CHECK(refuseIfEngaged(game, *unit));
    const Unit* over = boardOf(game).campaign().find(leader);
    if (unit->kind == UnitKind::Leader || unit->kind == UnitKind::Garrison ||
        (leader != UnitId{} && (over == nullptr || over->kind != UnitKind::Leader))) {
        return badInput("only a corps or a fleet stands under somebody, and only under a leader");
    }
    if (unit->leader == leader) {
        return badInput("{} stands there already", unit->name);
    }
    Record record = recordFor(Event::Attach, {*unit});
    record.leader = leader;
    record.leadersName = over == nullptr ? "" : over->name;
    return changeEntry(std::move(record));
}

Result<Entry> pointsEntry(const Game& game, std::string_view power, int points,
                          std::string_view reason) {
    Strings names;
    std::ranges::transform(boardOf(game).campaign().powers(), std::back_inserter(names),
                           &Award::power);
    if (names.empty()) {
        return badInput("unknown power {}; the game has no powers yet", inQuotes(power));
    }
    ADJ_TRY(std::string name, Labels().pick("power", power, names));
    constexpr int most = 999;
    if (points == 0 || std::abs(points) > most) {
        return badInput("political points change by 1 to {}, up or down, not by {}", most, points);
    }
    Record record = recordFor(Event::Points, {});
    record.awards = {{std::move(name), points}};
    Entry entry = changeEntry(std::move(record));
    ADJ_TRY(entry.text, checkedReason(reason));
    return entry;
}

Forces forcesAtStart(const Game& game) {
    Forces forces;
    for (int number = 0; number <= game.size(); ++number) {
        const Record* record = recordOf(game.entry(EntryNumber{number}));
        if (record != nullptr && record->event == Event::Enlist && record->former.empty() &&

            game.standing(EntryNumber{number}).counts()) {
            std::ranges::copy_if(record->units, std::back_inserter(forces.units),
                                 [&](const Unit& unit) { return game.board().isOfStart(unit.id); });
            std::ranges::copy(record->awards, std::back_inserter(forces.points));
        }
    }
    return forces;
}

Forces survivingForces(const Game& game) {
    Forces forces{boardOf(game).campaign().units(), boardOf(game).campaign().powers()};
    std::erase_if(forces.units, [](const Unit& unit) { return unit.isEmpty(); });
    return forces;
}

} // namespace adjutant::eia
