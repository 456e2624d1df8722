#include "app/cli/common.h"
#include "app/cli/eia/options.h"
#include "core/base/numbers.h"
#include "core/game/commands.h"
#include "core/game/players/no_umpire.h"
#include "core/rules/eia/play/commands.h"
#include "core/rules/eia/play/replay.h"
#include "core/rules/eia/rules.h"
#include "core/rules/eia/text/prompts.h"

namespace adjutant::cli {
namespace {

Result<Entry> musterStep(const Call& call, const Game& game) {
    ADJ_TRY(const eia::Plan plan, planFor(call, game, "army"));
    return eia::musterEntry(game, plan.army);
}

Result<Entry> disbandStep(const Call& call, const Game& game) {
    ADJ_TRY(const eia::Army* army, eia::pickArmy(eia::boardOf(game), call.argument("ARMY")));
    return eia::disbandEntry(game, army->id);
}

Result<Entry> beginStep(const Call& call, const Game& game) {

    ADJ_TRY(const eia::Ground ground, eia::readGround(eia::chartsOf(game.charts()), call.options));
    ADJ_TRY(const auto plans, plansFor(call, game, ground.kind));
    return eia::beginEntry(game, {plans.attacker.army, plans.defender.army}, ground);
}

Result<Entry> sealStep(const Call& call, const Game& game) {
    ADJ_TRY(const auto role, pickEnum<eia::Role>("side", call.argument("ROLE")));
    eia::Order order;
    ADJ_TRY(order.chit, eia::pickChit(eia::chartsOf(game.charts()), role, call.argument("CHIT")));
    ADJ_CHECK(call.options.read("flank", order.flank));
    return eia::sealEntry(game, role, order);
}

Result<Entry> guardStep(const Call& call, const Game& game) {
    ADJ_TRY(const auto role, pickEnum<eia::Role>("side", call.argument("ROLE")));
    int levels = 0;
    ADJ_CHECK(call.options.read("LEVELS", levels));
    return eia::guardEntry(game, role, levels);
}

Result<Entry> callStep(const Call& call, const Game& game) {
    const eia::Charts& charts = eia::chartsOf(game.charts());
    ADJ_TRY(const auto role, pickEnum<eia::Role>("side", call.argument("ROLE")));
    ADJ_TRY(const eia::Battle* battle, eia::battleIn(game.board()));
    if (call.options.has("column") == call.options.has("unit")) {
        return badInput("give either --unit or --column");
    }
    ADJ_TRY(const UnitIds ids, unitsFor(call, game, "unit"));
    ADJ_TRY(eia::Column column, ids.empty() ? eia::readColumn(charts, call.argument("column"))
                                            : eia::columnOf(charts, eia::boardOf(game).campaign(),
                                                            ids, battle->situation.armies[role]));
    ADJ_TRY(const eia::Ground march, eia::readGround(charts, call.options));
    column.terrain = call.options.has("terrain") ? march.terrain : column.terrain;
    column.river = column.river || march.river;
    return eia::callEntry(game, role, column);
}

Result<Entry> commandStep(const Call& call, const Game& game) {
    ADJ_TRY(const auto role, pickEnum<eia::Role>("side", call.argument("ROLE")));
    ADJ_TRY(const eia::Battle* battle, eia::battleIn(game.board()));
    ADJ_TRY(const UnitId leader,
            eia::pickUnit(eia::boardOf(game).campaign(), call.argument("LEADER")));
    const auto& columns = battle->situation.armies[role].columns;
    return eia::commandEntry(game, role,
                             std::ranges::find(columns, leader, [](const eia::Column& column) {
                                 return column.leader.value_or(eia::Commander{}).unit;
                             }) - columns.begin());
}

/// "infantry=3,I Corps:cavalry=1"; a type without its corps is the first line that has it.
Result<std::vector<int>> readDead(const std::vector<eia::Contingent>& lines,
                                  const std::string& typed) {
    std::vector<int> dead(lines.size());
    for (const auto& part : split(typed, ",")) {
        const Strings sides = split(part, "=");
        const auto named =
            itemsNamed(lines, sides.empty() ? "" : sides[0], [](const eia::Contingent& troops) {
                return troops.factors > 0
                           ? Strings{troops.troop.text, troops.corps + ":" + troops.troop.text}
                           : Strings{};
            });
        if (sides.size() != 2 || named.empty() || !parseInteger(sides[1])) {
            return badInput(
                "write the dead as TROOP=N or CORPS:TROOP=N, of troops that the army has, not {}",
                inQuotes(part));
        }
        dead[named.front() - lines.data()] = *parseInteger(sides[1]);
    }
    return dead;
}

Result<Entry> whoDiesStep(const Call& call, const Game& game) {
    ADJ_TRY(const auto role, pickEnum<eia::Role>("side", call.argument("ROLE")));
    ADJ_TRY(const eia::Battle* battle, eia::battleIn(game.board()));
    eia::Fallen fallen = battle->fallen[role];
    for (const auto& [option, dead] :
         {std::pair("battle", &fallen.inBattle), std::pair("pursuit", &fallen.inPursuit)}) {
        if (!call.options.has(option)) {
            continue;
        }
        ADJ_TRY(*dead, readDead(battle->roll(role), call.argument(option)));
    }
    return eia::whoDiesEntry(game, role, fallen);
}

Result<> replayStep(const Call& call) {
    ADJ_TRY(Session session, openGame(call));
    ADJ_CHECK(fightAgain(call, session));
    return printEntry(call, session.game(), EntryNumber{session.game().size()});
}

Result<eia::Recast> recastFor(const Call& call, const Game& game, EntryNumber number) {
    eia::Recast recast;
    const eia::Charts& charts = eia::chartsOf(game.charts());
    if (const auto terrain = call.options.get("terrain")) {
        ADJ_TRY(recast.terrain.emplace().text,
                charts.labels.pick("terrain", *terrain, idsOf(charts.terrains)));
    }
    if (call.options.has("river")) {
        recast.river = call.flag("river");
    }
    for (const eia::Role role : eia::bothRoles) {
        for (const std::string& typed : call.options.all(nameOf(role) + "-unit")) {
            ADJ_CHECK(checkHasUmpire(game));
            ADJ_TRY(recast.units[role].emplace_back(),
                    eia::pickUnit(eia::boardOf(*game.boardBefore(number)).campaign(), typed));
        }
    }
    return recast;
}

Result<> rollStep(const Call& call) {
    ADJ_TRY(DiceSource source, diceFor(call, DieSize::D6));
    if (source.given && source.given->size() != 1) {
        return badInput("a step takes one die, not {}", source.given->size());
    }
    const Die die = source.given ? source.given->front() : source.roller.roll(DieSize::D6);
    return logging(eia::rules(), [die](const Call& /*call*/, const Game& game) {
        return eia::rollEntry(game, die);
    })(call);
}

} // namespace

Result<EntryNumber> fightAgain(const Call& call, Session& session) {
    const Game& game = session.game();
    ADJ_CHECK(requireRules(game, eia::rules()));
    ADJ_TRY(const EntryNumber number, entryArgument(call).and_then([&](EntryNumber typed) {
        return amendable(game, typed);
    }));
    ADJ_TRY(const Dice corrected, parseDice(call.argument("dice"), DieSize::D6));
    ADJ_TRY(const Dice more, parseDice(call.argument("more-dice"), DieSize::D6));
    const auto throws = eia::battleDiceOf(game.inForce(number));
    if (throws.empty() && !corrected.empty()) {
        return badInput("entry {} has no die, so it can only be voided", toInt(number));
    }
    if (corrected.size() > 1) {
        return badInput("--dice takes the one die of entry {}", toInt(number));
    }
    ADJ_TRY(const eia::Recast recast, recastFor(call, game, number));
    eia::DiceByPlace dice;
    if (!corrected.empty()) {
        dice[throws.front().place()] = corrected.front();
    }
    ADJ_TRY(eia::Replay replay, eia::replayBattle(game, number, dice, recast));
    std::size_t used = 0;
    for (; replay.stuck && used < more.size(); ++used) {
        dice[placeOf(*replay.stuck)] = more[used];
        ADJ_TRY(replay, eia::replayBattle(game, number, dice, recast));
    }
    if (replay.stuck) {
        ADJ_TRY(const eia::Day day, eia::dayOf(eia::chartsOf(game.charts()), *replay.stuck));
        return badInput("the battle now needs another die, to give with --more-dice: {}",
                        eia::prompt(day, *replay.stuck));
    }
    if (used < more.size()) {
        return badInput("too many dice: this takes {} more, not {}", used, more.size());
    }
    if (replay.entries.empty()) {
        return badInput("that changes nothing about the battle");
    }
    if (call.options.has("reason")) {
        ADJ_TRY(replay.entries.front().text, checkedReason(call.argument("reason")));
    }
    const EntryNumber first{game.size() + 1};
    return session.appendTogether(commandsOf(game, replay)).map([&](EntryNumber /*last*/) {
        return first;
    });
}

Commands battleStepCommands() {
    std::vector<OptionSpec> begin = battleOptions();
    begin.push_back({"kind", choicesOf<eia::BattleKind>()});
    return {
        {"eia army",
         "Keep an army in a game, or change one",
         {"GAME"},
         armyOptions("army"),
         logging(eia::rules(), musterStep)},
        {"eia disband",
         "Take an army out of a game",
         {"GAME", "ARMY"},
         {},
         logging(eia::rules(), disbandStep)},
        {"eia begin",
         "Start a battle, to be played a step at a time",
         {"GAME"},
         begin,
         logging(eia::rules(), beginStep)},
        {"eia seal",
         "Seal the attacker's or defender's chit; the second reveals both",
         {"GAME", "ROLE", "CHIT"},
         {{"flank", "Factors set aside to outflank"}},
         logging(eia::rules(), sealStep)},
        {"eia roll",
         "The battle's next die; status says what it is for",
         {"GAME"},
         {diceOption, seedOption},
         rollStep},
        {"eia guard",
         "Commit a guard before a round",
         {"GAME", "ROLE", "LEVELS"},
         {},
         logging(eia::rules(), guardStep)},
        {"eia call",
         "Call a reinforcement to the battle in progress",
         {"GAME", "ROLE"},
         {{"unit", "Power:Name of a corps or leader", OptionKind::Repeatable},
          {"column", "factors=10,cavalry=2,corps=1,strategic=3"},
          {"terrain", "Where it stands"},
          {"river", "It crosses a river", OptionKind::Flag}},
         logging(eia::rules(), callStep)},
        {"eia command",
         "Pass the command to a leader who has arrived",
         {"GAME", "ROLE", "LEADER"},
         {},
         logging(eia::rules(), commandStep)},
        {"eia who-dies",
         "Choose a side's losses for the day",
         {"GAME", "ROLE"},
         {{"battle", "[CORPS:]TROOP=N,…"}, {"pursuit", "[CORPS:]TROOP=N,…"}},
         logging(eia::rules(), whoDiesStep)},
        {"eia replay",
         "Fight a battle again from this step on, with its own dice",
         {"GAME", "ENTRY"},
         {{"dice", "In place of this step's die"},
          {"more-dice", "For those that the battle never had"}},
         replayStep},
        {"eia another-day",
         "Fight on after an undecided day",
         {"GAME"},
         {},
         logging(eia::rules(),
                 [](const Call&, const Game& game) { return eia::anotherDayEntry(game); })},
        {"eia end",
         "End the battle",
         {"GAME"},
         {},
         logging(eia::rules(),
                 [](const Call&, const Game& game) { return eia::endBattleEntry(game); })},
    };
}

} // namespace adjutant::cli
