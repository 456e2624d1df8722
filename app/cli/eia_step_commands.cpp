#include "app/cli/common.h"
#include "app/cli/eia_options.h"
#include "core/base/numbers.h"
#include "core/eia/play/commands.h"
#include "core/eia/rules.h"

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
    ADJ_TRY(const auto plans, plansFor(call, game));
    ADJ_TRY(const eia::Ground ground, eia::readGround(eia::chartsOf(game.charts()), call.options));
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

Result<> rollStep(const Call& call) {
    ADJ_TRY(DiceSource source, diceFor(call, DieSize::D6));
    if (source.given && source.given->size() != 1) {
        return badInput("a step takes one die, not {}", source.given->size());
    }
    const Die die = source.given ? source.given->front() : source.roller.roll(DieSize::D6);
    ADJ_TRY(Session session, openGame(call));
    ADJ_CHECK(requireRules(session.game(), eia::rules()));
    const eia::Board& board = eia::boardOf(session.game());
    if (const eia::Battle* battle = board.battle(); battle != nullptr && battle->isDayOver()) {
        const auto day = eia::dayOf(eia::chartsOf(session.game().charts()), *battle);
        if (day && day->isDeniedPursuit(*battle->state)) {
            call.tell("warning", spareDieWarning);
            return printEntry(call, session.game(), *board.lastStep());
        }
    }
    return appendAndPrint(call, session,
                          [die](const Game& game) { return eia::rollEntry(game, die); });
}

} // namespace

Commands battleStepCommands() {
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
         battleOptions(),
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
        {"eia who-dies",
         "Choose a side's losses for the day",
         {"GAME", "ROLE"},
         {{"battle", "[CORPS:]TROOP=N,…"}, {"pursuit", "[CORPS:]TROOP=N,…"}},
         logging(eia::rules(), whoDiesStep)},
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
