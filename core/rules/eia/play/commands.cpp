#include "core/rules/eia/play/commands.h"

#include "core/game/commands.h"
#include "core/rules/eia/play/steps.h"
#include "core/rules/eia/play/story.h"
#include "core/rules/eia/units/muster.h"

namespace adjutant::eia {
namespace {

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
    if (!army.units.empty()) {
        return army;
    }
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

/// Once the day is over its corps may be changed or removed, and can then lose only what they have.
Result<> checkLossesCanMove(const Campaign& campaign, const Battle& was, const Battle& now,
                            Role role) {
    CorpsLosses before = was.corpsLosses();
    CorpsLosses after = now.corpsLosses();
    for (const Contingent& part : was.roll(role)) {
        const int more = after[{part.unit, part.troop}] - before[{part.unit, part.troop}];
        const Unit* corps = campaign.find(part.unit);
        if (more != 0 && corps == nullptr) {
            return badInput("{} has left the game, so its losses stay as they are", part.corps);
        }
        if (more > 0 &&
            (!corps->troops.contains(part.troop) || corps->troops.at(part.troop) < more)) {
            return badInput("{} no longer has {} more {} to lose", part.corps, more,
                            part.troop.text);
        }
    }
    return {};
}

/// The battle's next step as an entry.
Result<Entry>
stepEntry(const Game& game,
          const std::function<Result<StepDraft>(const Charts&, const Battle&)>& take) {
    ADJ_TRY(const Battle* was, battleIn(game.board()));
    ADJ_TRY(const StepDraft step, take(chartsOf(game.charts()), *was));
    return step.entry(EntryKind::Ruling, boardOf(game).lastStep());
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
    ADJ_CHECK(
        checkApart(boardOf(game).campaign(), unitsOf(armies.attacker), unitsOf(armies.defender)));
    const bool areKept = armies.attacker.units.empty() && armies.defender.units.empty();
    const bool namesakes = nameKey(armies.attacker.name) == nameKey(armies.defender.name);
    if (areKept && (namesakes || armies.attacker.id == armies.defender.id)) {
        return badInput("the two armies need different names");
    }
    for (const Role role : bothRoles) {
        armies[role].name +=
            namesakes && !armies[role].units.empty() ? fmt::format(" ({})", nameOf(role)) : "";
    }
    ADJ_TRY(StepDraft step, beginOn(charts, std::move(armies), ground, orders));
    step.record.battle->begun = game.size() + 1;
    if (current != nullptr && current->owesPursuit()) {
        forgoPursuit(step, current->name(current->state->roller));
    }
    return step.entry(EntryKind::Ruling, std::nullopt);
}

Result<Entry> passEntry(const Game& game) {
    return stepEntry(game, [](const Charts& charts, const Battle& was) {
        return rollOn(charts, was, std::nullopt);
    });
}

Result<Entry> rollEntry(const Game& game, Die die) {
    return stepEntry(
        game, [&](const Charts& charts, const Battle& was) { return rollOn(charts, was, die); });
}

Result<Entry> sealEntry(const Game& game, Role role, const Order& order) {
    // The usual refusal gives the army's size.
    if (const Battle* battle = boardOf(game).battle();
        battle != nullptr && !game.hasUmpire() &&
        !checkFlank(battle->situation.armies[role], order.flank)) {
        return badInput("that flank does not fit the army");
    }
    return stepEntry(game, [&](const Charts& charts, const Battle& was) {
        return sealOn(charts, was, role, order);
    });
}

Result<Entry> guardEntry(const Game& game, Role role, int levels) {
    return stepEntry(game, [&](const Charts& charts, const Battle& was) {
        return guardOn(charts, was, role, levels);
    });
}

Result<Entry> whoDiesEntry(const Game& game, Role role, const Fallen& fallen) {
    return stepEntry(game, [&](const Charts& charts, const Battle& was) -> Result<StepDraft> {
        ADJ_TRY(StepDraft step, whoDiesOn(charts, was, role, fallen));
        ADJ_CHECK(checkLossesCanMove(boardOf(game).campaign(), was, step.battle(), role));
        return step;
    });
}

Result<Entry> callEntry(const Game& game, Role role, const Column& column) {
    return stepEntry(game, [&](const Charts& charts, const Battle& was) -> Result<StepDraft> {
        const Campaign& campaign = boardOf(game).campaign();
        const Both<Army>& armies = was.situation.armies;
        const UnitIds called = unitsOf({.columns = {column}});
        if (!called.empty() && armies[role].units.empty()) {
            return badInput("{} was typed in, so its reinforcement is typed in too",
                            was.name(role));
        }
        ADJ_CHECK(checkApart(campaign, called, unitsOf(armies[enemyOf(role)])));
        const UnitIds there = unitsOf(armies[role]);
        if (const auto twice = std::ranges::find_first_of(called, there); twice != called.end()) {
            return badInput("{} is in the battle already", campaign.find(*twice)->name);
        }
        return callOn(charts, was, role, column);
    });
}

Result<Entry> commandEntry(const Game& game, Role role, std::size_t column) {
    return stepEntry(game, [&](const Charts& /*charts*/, const Battle& was) {
        return commandOn(was, role, column);
    });
}

Result<Entry> anotherDayEntry(const Game& game) {
    return stepEntry(game, [&](const Charts& charts, const Battle& was) -> Result<StepDraft> {
        for (const Role role : bothRoles) {
            if (!boardOf(game).areAsKept(was.survivors(role).contingents)) {
                return badInput("the corps of {} have been changed since the day ended; undo that, "
                                "or begin a new battle",
                                was.name(role));
            }
        }
        return anotherDayOn(charts, was);
    });
}

Result<Entry> endBattleEntry(const Game& game) {
    return stepEntry(game, [](const Charts& /*charts*/, const Battle& was) { return endOn(was); });
}

Entry withNeedlessDicePassed(const Game& game, const Entry& draft) {
    StepDraft step{*recordOf(draft), draft.trace.read(), draft.dice, draft.chance};
    passNeedlessDice(chartsOf(game.charts()), step);
    return step.entry(draft.kind, draft.refersTo);
}

} // namespace adjutant::eia
