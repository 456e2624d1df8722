#include "core/eia/play/commands.h"

#include "core/eia/odds/advice.h"
#include "core/eia/text/wording.h"
#include "core/eia/units/who_dies.h"
#include "core/game/commands.h"

namespace adjutant::eia {
namespace {

Entry stepEntry(const Board& board, Event event, Battle battle, Role role = Role::Attacker,
                const Trace& trace = {}) {
    auto record = std::make_shared<Record>();
    record->event = event;
    record->battle = std::move(battle);
    record->role = role;
    if (event != Event::Begin) {
        record->before = board.battle()->state;
    }
    return {.kind = EntryKind::Ruling,
            .refersTo = event == Event::Begin ? std::nullopt : board.lastStep(),
            .chart = battleChart,
            .detail = std::move(record),
            .trace = StoredTrace(trace)};
}

Entry armyEntry(Event event, Army army) {
    auto record = std::make_shared<Record>();
    record->event = event;
    record->armies.push_back(std::move(army));
    return {.kind = EntryKind::Change, .detail = std::move(record)};
}

/// Undone entries count too, so that an id never comes to mean another army.
int highestArmyId(const Game& game) {
    int highest = 0;
    for (int number = 0; number <= game.size(); ++number) {
        const Record* record = recordOf(game.entry(EntryNumber{number}));
        if (record == nullptr) {
            continue;
        }
        for (const Army& army : record->armies) {
            highest = std::max(highest, toInt(army.id));
        }
        if (record->battle) {
            highest = std::max({highest, toInt(record->battle->situation.armies.attacker.id),
                                toInt(record->battle->situation.armies.defender.id)});
        }
    }
    return highest;
}

Result<Army> enlisted(const Game& game, Army army, int newId) {
    ADJ_CHECK(checkArmy(chartsOf(game.charts()), army));
    const Board& board = boardOf(game);
    const auto named = std::ranges::find(board.armies(), nameKey(army.name),
                                         [](const Army& other) { return nameKey(other.name); });
    const Army* namesake = named == board.armies().end() ? nullptr : &*named;
    const Army* kept = board.find(army.id) != nullptr ? board.find(army.id) : namesake;
    if (namesake != nullptr && namesake != kept) {
        return badInput("another army is already called {}", inQuotes(army.name));
    }
    army.id = kept != nullptr ? kept->id : ArmyId{newId};
    army.losses = kept != nullptr ? kept->losses : 0;
    for (const std::string& side : board.sides()) {
        army.side = nameKey(side) == nameKey(army.side) ? side : army.side;
    }
    return army;
}

Result<> refuseIfFighting(const Board& board, ArmyId id) {
    const Battle* battle = board.battle();
    if (battle != nullptr && (battle->situation.armies.attacker.id == id ||
                              battle->situation.armies.defender.id == id)) {
        return badInput("{} is in a battle; end that first", board.find(id)->name);
    }
    return {};
}

Result<> reveal(const Charts& charts, Battle& battle, Tracer tracer) {
    battle.state.emplace();
    ADJ_TRY(const Day day, dayOf(charts, battle));
    battle.state = day.start();
    const Pairing& pairing = day.rules().pairing();
    tracer.use(pairing.notes);
    if (battle.state->outcome) {
        tracer.use(pairing.withdrawal);
    }
    for (const auto& line : pairingInWords(charts, pairing, day.rules().terrain())) {
        tracer.say("{}", line);
    }
    for (const Role role : bothRoles) {
        commandOf(charts, battle.situation.armies[role], tracer);
        if (day.rules().force(role).morale != battle.situation.morale[role]) {
            tracer.say("{} fights with morale {}", battle.name(role),
                       tenthsText(day.rules().force(role).morale));
        }
    }
    return {};
}

Result<Entry> rollOn(const Charts& charts, const Board& board, Die die) {
    ADJ_TRY(const Battle* was, battleIn(board));
    ADJ_TRY(const Day day, dayOf(charts, *was));
    const DayState& before = *was->state;
    if (!day.needs(before)) {
        return badInput("too many dice: the day is over");
    }
    constexpr int faces = facesOf(DieSize::D6);
    if (die.face < 1 || die.face > faces) {
        return badInput("a die shows 1 to {}, not {}", faces, die.face);
    }
    if (!day.fits(before)) {
        return badInput("the charts no longer allow this step of the battle; undo the change to "
                        "them, or end the battle");
    }
    Trace trace;
    Battle battle = *was;
    const DayState after = day.advance(before, die, Tracer(trace));
    battle.state = after;
    proposeFallen(day, battle, before, Tracer(trace));
    if (const auto victor = victorOf(after.outcome); victor && !before.outcome) {
        battle.politicalPoints = politicalPoints(
            charts, day.rules().corps(enemyOf(*victor), after.fronts[enemyOf(*victor)]),
            Tracer(trace));
    }
    int alike = 0;
    for (int face = 1; face <= faces; ++face) {
        alike += day.advance(before, {face}, {}) == after ? 1 : 0;
    }

    auto record = std::make_shared<Record>();
    record->event = Event::Roll;
    record->battle = std::move(battle);
    record->role = before.roller;
    record->before = before;
    return Entry{.kind = EntryKind::Ruling,
                 .refersTo = board.lastStep(),
                 .chart = battleChart,
                 .dice = {die},
                 .chance = static_cast<double>(alike) / faces,
                 .detail = std::move(record),
                 .trace = StoredTrace(trace)};
}

Result<Entry> sealOn(const Charts& charts, const Board& board, Role role, const Order& order) {
    ADJ_TRY(const Battle* was, battleIn(board));
    if (was->orders[role]) {
        return badInput("{} has already sealed a chit for this day", was->name(role));
    }
    ADJ_CHECK(checkOrder(charts, was->situation.armies[role], role, order));
    // Always, as to waive it for some of the enemy's chits would give his away.
    ADJ_CHECK(checkFlankGiven(was->situation.armies[role], order));
    Battle battle = *was;
    battle.orders[role] = Order{order.chit, order.chit == outflank ? order.flank : 0};
    Trace trace;
    if (battle.orders[enemyOf(role)]) {
        ADJ_CHECK(reveal(charts, battle, Tracer(trace)));
    }
    return stepEntry(board, Event::Seal, std::move(battle), role, trace);
}

Result<Entry> guardOn(const Charts& charts, const Board& board, Role role, int levels) {
    ADJ_TRY(const Battle* was, battleIn(board));
    ADJ_TRY(const Day day, dayOf(charts, *was));
    Battle battle = *was;
    ADJ_TRY(battle.state, day.commitGuard(*was->state, role, levels));
    return stepEntry(board, Event::Guard, std::move(battle), role);
}

Result<Entry> whoDiesOn(const Charts& charts, const Board& board, Role role, const Fallen& fallen) {
    ADJ_TRY(const Battle* was, battleIn(board));
    ADJ_TRY(const Day day, dayOf(charts, *was));
    Battle battle = *was;
    Trace trace;
    ADJ_CHECK(chooseFallen(day, battle, role, fallen, Tracer(trace)));
    return stepEntry(board, Event::WhoDies, std::move(battle), role, trace);
}

Result<Entry> anotherDayOn(const Charts& charts, const Board& board) {
    ADJ_TRY(const Battle* was, battleIn(board));
    if (!was->state || was->state->outcome != Outcome::Undecided) {
        return badInput("only an undecided day is followed by another");
    }
    Trace trace;
    const auto& loss = charts.settings.extraDayMoraleLoss;
    Tracer(trace).say("Each army's morale falls by {}",
                      loss.mark(tenthsText(Tracer(trace).use(loss))));
    Battle battle{was->situation, was->day + 1};
    if (was->day == 1 || was->earlierLosses) {
        battle.earlierLosses = {was->losses(Role::Attacker), was->losses(Role::Defender)};
    }
    for (const Role role : bothRoles) {
        battle.situation.armies[role] = was->survivors(role);
        battle.situation.morale[role] =
            std::max(Tenths{}, was->situation.morale[role] - loss.value);
    }
    return stepEntry(board, Event::AnotherDay, std::move(battle), Role::Attacker, trace);
}

Result<Entry> endOn(const Board& board) {
    ADJ_TRY(const Battle* was, battleIn(board));
    return stepEntry(board, Event::End, *was);
}

/// Takes a past step once more, with the same choices.
Result<Entry> stepAgain(const Charts& charts, const Board& board, const Record& step,
                        const Dice& dice) {
    const Battle& left = *step.battle;
    switch (step.event) {
    case Event::Seal:
        return sealOn(charts, board, step.role, left.orders[step.role].value_or(Order{}));
    case Event::Guard:
        return guardOn(charts, board, step.role, left.state->guard[step.role].levels);
    case Event::WhoDies:
        return whoDiesOn(charts, board, step.role, left.fallen[step.role]);
    case Event::AnotherDay:
        return anotherDayOn(charts, board);
    case Event::End:
        return endOn(board);
    default:
        break;
    }
    const Battle* battle = board.battle();
    if (dice.empty() || battle == nullptr || !battle->state ||
        battle->state->step != step.before->step || battle->state->roller != step.before->roller) {
        return badInput("the battle no longer calls for this die");
    }
    return rollOn(charts, board, dice.front());
}

} // namespace

Result<const Battle*> battleIn(const AbstractBoard& board) {
    if (const Battle* battle = boardOf(board).battle()) {
        return battle;
    }
    return badInput("no battle is in progress");
}

Result<const Army*> pickArmy(const Board& board, std::string_view typed) {
    const auto found =
        itemsNamed(board.armies(), typed, [](const Army& army) { return Strings{army.name}; });
    if (found.size() == 1) {
        return found.front();
    }
    Strings names;
    for (const Army& army : board.armies()) {
        names.push_back(army.name);
    }
    return badInput("unknown army {}; {}", inQuotes(typed),
                    names.empty() ? "write one as factors=60,morale=3.8,strategic=5,tactical=5"
                                  : "choose from " + join(names));
}

Result<Entry> musterEntry(const Game& game, const Army& army) {
    ADJ_TRY(Army kept, enlisted(game, army, highestArmyId(game) + 1));
    ADJ_CHECK(refuseIfFighting(boardOf(game), kept.id));
    return armyEntry(Event::Muster, std::move(kept));
}

Result<Entry> disbandEntry(const Game& game, ArmyId id) {
    const Army* army = boardOf(game).find(id);
    if (army == nullptr) {
        return badInput("that army is not in the game");
    }
    ADJ_CHECK(refuseIfFighting(boardOf(game), id));
    return armyEntry(Event::Disband, *army);
}

Result<Entry> beginEntry(const Game& game, Both<Army> armies, const Ground& ground,
                         const std::optional<Both<Order>>& orders) {
    const Charts& charts = chartsOf(game.charts());
    const Battle* current = boardOf(game).battle();
    if (current != nullptr && !(current->state && current->state->outcome)) {
        return badInput("a battle is in progress; finish or end it first");
    }
    ADJ_CHECK(findById("terrain", charts.terrains, ground.terrain));
    const int highest = highestArmyId(game);
    for (const Role role : bothRoles) {
        ADJ_TRY(armies[role], enlisted(game, armies[role], highest + 1 + toInt(role)));
    }
    if (armies.attacker.id == armies.defender.id ||
        nameKey(armies.attacker.name) == nameKey(armies.defender.name)) {
        return badInput("the two armies need different names");
    }
    Trace trace;
    Battle battle{openingSituation(charts, std::move(armies), ground, Tracer(trace))};
    if (orders) {
        battle.orders = {orders->attacker, orders->defender};
        ADJ_CHECK(reveal(charts, battle, Tracer(trace)));
    }
    return stepEntry(boardOf(game), Event::Begin, std::move(battle), Role::Attacker, trace);
}

Result<Entry> rollEntry(const Game& game, Die die) {
    return rollOn(chartsOf(game.charts()), boardOf(game), die);
}

Result<Entry> sealEntry(const Game& game, Role role, const Order& order) {
    return sealOn(chartsOf(game.charts()), boardOf(game), role, order);
}

Result<Entry> guardEntry(const Game& game, Role role, int levels) {
    return guardOn(chartsOf(game.charts()), boardOf(game), role, levels);
}

Result<Entry> whoDiesEntry(const Game& game, Role role, const Fallen& fallen) {
    return whoDiesOn(chartsOf(game.charts()), boardOf(game), role, fallen);
}

Result<Entry> anotherDayEntry(const Game& game) {
    return anotherDayOn(chartsOf(game.charts()), boardOf(game));
}

bool canBeTakenAgain(const Entry& entry) {
    const Record* record = recordOf(entry);
    return record != nullptr && record->battle && record->event != Event::Begin;
}

Result<Entry> amendStepEntry(const Game& game, EntryNumber number, std::optional<Die> die) {
    ADJ_TRY(const EntryNumber original, amendable(game, number));
    const Entry& version = game.inForce(original);
    if (!canBeTakenAgain(version)) {
        return badInput(
            "entry {} is not a step within a battle, so it can only be undone or voided",
            toInt(original));
    }
    if (die && version.dice.empty()) {
        return badInput("entry {} has no die to correct", toInt(original));
    }
    const auto board = game.boardBefore(original);
    auto entry = stepAgain(chartsOf(game.charts()), boardOf(*board), *recordOf(version),
                           die ? Dice{*die} : version.dice);
    if (!entry) {
        return badInput("{}; void entry {} and the steps after it", entry.error().message,
                        toInt(original));
    }
    entry->kind = EntryKind::Amend;
    entry->refersTo = original;
    return entry;
}

Result<Entry> endBattleEntry(const Game& game) {
    return endOn(boardOf(game));
}

} // namespace adjutant::eia
