#include "core/rules/eia/play/commands.h"

#include "app/cli/common.h"
#include "app/cli/eia/options.h"
#include "app/cli/progress_line.h"
#include "core/base/numbers.h"
#include "core/game/views/view.h"
#include "core/rules/eia/odds/advice.h"
#include "core/rules/eia/rules.h"
#include "core/rules/eia/units/flank.h"
#include "core/tables/display.h"

#include <cmath>

namespace adjutant::cli {
namespace {

using eia::Both;

struct Fight {
    Both<eia::Army> armies;
    eia::Ground ground;
    Both<eia::Order> orders;
    /// Morale levels by round.
    Both<std::map<int, int>> guard;
    eia::Day::Until until = eia::Day::Until::Pursued;
};

Result<Fight> readFight(const Call& call, const Game& game, eia::BattleKind kind) {
    const eia::Charts& charts = eia::chartsOf(game.charts());
    Fight fight{.until =
                    call.flag("no-pursuit") ? eia::Day::Until::Decided : eia::Day::Until::Pursued};
    ADJ_TRY(const auto plans, plansFor(call, game, kind));
    ADJ_TRY(fight.ground, eia::readGround(charts, call.options));
    fight.ground.kind = call.flag("limited") ? eia::BattleKind::Limited : kind;
    for (const eia::Role role : eia::bothRoles) {
        fight.armies[role] = plans[role].army;
        if (isInTheField(kind)) {
            fight.orders[role].flank = plans[role].flank;
            ADJ_TRY(fight.orders[role].chit,
                    eia::pickChit(charts, role, call.argument(nameOf(role) + "-chit")));
            if (fight.orders[role].chit == eia::outflank) {
                fight.orders[role] = eia::withFlankSettled(fight.armies[role], fight.orders[role]);
            }
        }
        for (const auto& typed : call.options.all(nameOf(role) + "-guard")) {
            const Strings parts = split(typed, "=");
            const int round = parts.size() == 2 ? parseInteger(parts[0]).value_or(0) : 0;
            if (round < 1 || round > eia::roundsInADay || !parseInteger(parts[1])) {
                return badInput("write a guard as ROUND=LEVELS, such as 2=1, not {}",
                                inQuotes(typed));
            }
            fight.guard[role][round] = *parseInteger(parts[1]);
        }
    }
    return fight;
}

Result<eia::Day> dayFor(const eia::Charts& charts, const Fight& fight) {
    ADJ_TRY(auto rules,
            eia::Engagement::prepare(
                charts, eia::openingSituation(charts, fight.armies, fight.ground), fight.orders));
    eia::Day day(std::move(rules), fight.until);
    for (const eia::Role role : eia::bothRoles) {
        for (const auto& [round, levels] : fight.guard[role]) {
            eia::DayState ready = day.start();
            ready.step = eia::Step::Fire;
            ready.roller = eia::Role::Attacker;
            ready.fronts[role].flankArrived = round > 1;
            ADJ_CHECK(day.commitGuard(ready, role, levels));
        }
    }
    return day;
}

/// Plays the day on a copy of the game, so that a fault anywhere in it changes nothing.
Result<std::vector<Command>> rehearse(const Call& call, Game game, const Fight& fight,
                                      DiceSource source) {
    ADJ_TRY(const eia::Day day, dayFor(eia::chartsOf(game.charts()), fight));
    std::vector<Command> steps;
    const auto play = [&](const Command& step) -> Result<> {
        ADJ_TRY(Entry draft, step(game));
        game.addDraft(std::move(draft));
        steps.push_back(step);
        return {};
    };
    ADJ_CHECK(play([fight](const Game& now) {
        return eia::beginEntry(now, fight.armies, fight.ground, fight.orders);
    }));
    std::size_t used = 0;
    eia::DayState state;
    while (state = *eia::boardOf(game).battle()->state, day.needs(state)) {
        const auto commits = std::ranges::find_if(eia::bothRoles, [&](eia::Role role) {
            return fight.guard[role].contains(state.round) &&
                   (day.guardOffer(state, role) > 0 ||
                    (source.given && day.isGuardAway(state, role)));
        });
        if (commits != eia::bothRoles.end()) {
            ADJ_CHECK(play([role = *commits, levels = fight.guard[*commits].at(state.round)](
                               const Game& now) { return eia::guardEntry(now, role, levels); }));
            continue;
        }
        for (const eia::Role role : eia::bothRoles) {
            if (fight.guard[role].contains(state.round) && day.isGuardAway(state, role)) {
                call.tell("warning", day.commitGuard(state, role, 1).error().message);
            }
        }
        if (source.given && used == source.given->size()) {
            return badInput("too few dice: {} is needed after {}{}", day.needs(state)->purpose,
                            counted(static_cast<int>(used), "die", "dice"),
                            state.step == eia::Step::Pursuit ? "; --no-pursuit stops before it"
                                                             : "");
        }
        const Die die = source.given ? (*source.given)[used++] : source.roller.roll(DieSize::D6);
        ADJ_CHECK(play([die](const Game& now) { return eia::rollEntry(now, die); }));
    }
    if (source.given && used < source.given->size()) {
        return badInput("too many dice: this takes {}, not {}", used, source.given->size());
    }
    return steps;
}

Result<> printFight(const Call& call, const Game& game, const std::vector<EntryNumber>& numbers,
                    bool kept) {
    Dice dice;
    Trace all;
    Strings lines;
    for (const EntryNumber number : numbers) {
        const EntryView view = viewAtLaptop(game, number);
        const Trace trace = viewTrace(game, view);
        dice.insert(dice.end(), view.dice.begin(), view.dice.end());
        lines.push_back((kept ? fmt::format("{}. ", toInt(number)) : "") + view.sentence);
        for (const auto& step : trace.steps) {
            lines.push_back("  " + all.steps.emplace_back(step));
        }
        all.steps.push_back(view.sentence);
        std::ranges::copy_if(
            trace.standIns, std::back_inserter(all.standIns),
            [&](const CellRef& ref) { return std::ranges::count(all.standIns, ref) == 0; });
    }
    lines.push_back(standInNote(*game.charts(), all.standIns));
    tellWarnings(call, all.steps);
    const eia::Battle& battle = *eia::recordOf(game.entry(numbers.back()))->battle;
    ADJ_TRY(const eia::Day day, eia::dayOf(eia::chartsOf(game.charts()), battle));
    Json result = Json::parse(eia::resultJson(day.outcome(*battle.state)));
    if (battle.situation.ground.kind == eia::BattleKind::SiegeAssault) {
        result["city_falls"] = battle.cityFalls();
    }
    return call.print({{"chart", eia::battleChart.text},
                       {"dice", toJson(dice)},
                       {"steps", all.steps},
                       {"stand_ins", toJson(all.standIns)},
                       {"result", result},
                       {"political_points", battle.politicalPoints},
                       {"awards", awardsJson(battle.awards)}},
                      lines);
}

Result<> printEveryResult(const Call& call, const Game& game, const Fight& fight) {
    ADJ_TRY(const eia::Day day, dayFor(eia::chartsOf(game.charts()), fight));
    if (day.rules().bombards() || std::ranges::any_of(eia::bothRoles, [&](eia::Role role) {
            return !fight.armies[role].columns.empty() || !fight.guard[role].empty();
        })) {
        return badInput("with columns, bombardment or guard there are too many results to list; "
                        "'eia odds' gives the chance of each outcome");
    }
    ProgressLine line(call);
    line.show("Counting the odds. Ctrl+C stops.");
    Json json = Json::array();
    for (const auto& [result, probability] :
         call.flag("json") ? exactOdds(day, day.start()) : std::vector<Chance<eia::DayResult>>{}) {
        json.push_back(
            {{"result", Json::parse(eia::resultJson(result))}, {"probability", probability}});
    }
    ADJ_TRY(const eia::DayOdds odds,
            eia::dayOdds(day, day.start(), {.effort = eia::Effort::ToTheEnd}));
    line.show("");
    return call.print({{"odds", json}}, {eia::oddsText(odds, {fight.armies.attacker.name,
                                                              fight.armies.defender.name})});
}

Result<> fightDay(const Call& call, eia::BattleKind kind) {
    ADJ_TRY(const DiceSource source, diceFor(call, DieSize::D6));
    ADJ_TRY(GameTarget target, GameTarget::open(call, &eia::rules()));
    ADJ_TRY(const Fight fight, readFight(call, target.game(), kind));
    if (call.flag("odds")) {
        return printEveryResult(call, target.game(), fight);
    }
    ADJ_TRY(const auto steps, rehearse(call, target.game(), fight, source));
    auto last = target.appendTogether(steps);
    if (!last) {
        last.error().message += "; nothing was logged";
        return Failure(last.error());
    }
    std::vector<EntryNumber> numbers;
    for (int number = toInt(*last) + 1 - static_cast<int>(steps.size()); number <= toInt(*last);
         ++number) {
        numbers.push_back(EntryNumber{number});
    }
    return printFight(call, target.game(), numbers, target.isKept());
}

Result<eia::Advice> countOdds(const Call& call, const eia::Charts& charts,
                              const Both<eia::Plan>& plans, const eia::Ground& ground) {
    const Both<int> flanks{plans.attacker.flank, plans.defender.flank};
    ProgressLine line(call);
    int counted = 0;
    const auto show = [&] {
        line.show(fmt::format("Counting the odds: {} of {} pairs. Ctrl+C stops.", counted++,
                              eia::pairsToCount(charts, flanks)));
    };
    show();
    return eia::advise(
        charts, eia::openingSituation(charts, {plans.attacker.army, plans.defender.army}, ground),
        flanks,
        {.pursuit = call.flag("pursuit"),
         .effort = call.flag("exact") ? eia::Effort::ToTheEnd : eia::Effort::Budget},
        [&](const eia::PairOdds&) { show(); });
}

Result<> printAdvice(const Call& call) {
    ADJ_TRY(const GameTarget target, GameTarget::open(call, &eia::rules(), GameTarget::Use::Odds));
    const eia::Charts& charts = eia::chartsOf(target.game().charts());
    ADJ_TRY(const auto plans, plansFor(call, target.game()));
    ADJ_TRY(const eia::Ground ground, eia::readGround(charts, call.options));
    ADJ_TRY(const eia::Advice advice, countOdds(call, charts, plans, ground));
    Json json{{"pairings", Json::array()}, {"exact", !advice.isEstimate()}};
    if (advice.isEstimate()) {
        json["margin"] = eia::estimateMargin;
    }
    Strings lines;
    for (const auto& [chits, odds] : advice.pairs) {
        Json pair{{"attacker", chits.attacker.text}, {"defender", chits.defender.text}};
        for (const eia::Ending outcome : valuesOf<eia::Ending>()) {
            pair[replaced(nameOf(outcome), "-", "_")] = odds[outcome];
        }
        for (const eia::Role role : eia::bothRoles) {
            pair[nameOf(role) + "_losses"] = odds.lossesInAll(role);
        }
        json["pairings"].push_back(pair);
        lines.push_back(fmt::format("{} against {}: {}", charts.labels.of(chits.attacker),
                                    charts.labels.of(chits.defender),
                                    eia::oddsText(odds, {"attacker", "defender"})));
    }
    for (const eia::Role role : eia::bothRoles) {
        for (std::size_t i = 0; i < advice.chits[role].size(); ++i) {
            json["best"][nameOf(role)][advice.chits[role][i].text] = advice.best.shares[role][i];
        }
        for (const eia::ChitId& expected : advice.chits[enemyOf(role)]) {
            json["best_reply"][nameOf(role)][expected.text] =
                advice.bestReply(role, expected)->chits[role].text;
        }
        lines.push_back(fmt::format("Best mix for the {}: {}", nameOf(role),
                                    eia::mixText(charts, advice, role)));
    }
    json["best"]["value"] = advice.best.value;
    const int points = std::clamp(static_cast<int>(std::lround(advice.best.value * 100)), -99, 99);
    lines.push_back("With both, the attacker's chance to win less the defender's is " +
                    (advice.isEstimate() ? fmt::format("about {} in 100", signedText(points))
                                         : fmt::format("{:+.1f}%", advice.best.value * 100)));
    json["advice"] = lines.emplace_back(
        eia::adviceText(charts, advice, {plans.attacker.army.name, plans.defender.army.name}));
    if (eia::oddsRestOnStandIns(charts)) {
        lines.emplace_back("The tables behind these odds hold stand-ins (?).");
    }
    return call.print(json, lines);
}

} // namespace

Commands eiaCommands() {
    std::vector<OptionSpec> odds = battleOptions();
    odds.insert(odds.end(), {chartsOption, gameOption});
    std::vector<OptionSpec> withoutChits = odds;
    withoutChits.insert(withoutChits.end(), {diceOption, seedOption, oddsOption});
    for (const eia::Role role : eia::bothRoles) {
        withoutChits.push_back({nameOf(role) + "-guard",
                                "ROUND=LEVELS: commit the guard; needs --rule guard",
                                OptionKind::Repeatable});
    }
    std::vector<OptionSpec> fight = withoutChits;
    fight.insert(fight.end(),
                 {{"attacker-chit", "The chit that this side plays"},
                  {"defender-chit", "The chit that this side plays"},
                  {"no-pursuit", "Stop before the pursuit", OptionKind::Flag},
                  {"limited", "A limited field combat, to relieve a siege", OptionKind::Flag}});
    odds.push_back({"pursuit", "Count the pursuit in the expected losses", OptionKind::Flag});
    odds.push_back({"exact", "Count to the end, however long it takes, and estimate nothing",
                    OptionKind::Flag});
    const auto fighting = [](eia::BattleKind kind) {
        return [kind](const Call& call) { return fightDay(call, kind); };
    };
    Commands commands{
        {"eia fight", "Fight one day of battle", {}, fight, fighting(eia::BattleKind::Field)},
        {"eia trivial",
         "Fight a trivial combat",
         {},
         withoutChits,
         fighting(eia::BattleKind::Trivial)},
        {"eia siege-assault",
         "Assault a besieged city",
         {},
         withoutChits,
         fighting(eia::BattleKind::SiegeAssault)},

        {"eia odds",
         "The odds of every pair of chits, and each side's best mix",
         {},
         odds,
         printAdvice}};
    std::ranges::move(campaignCommands(), std::back_inserter(commands));
    std::ranges::move(battleStepCommands(), std::back_inserter(commands));
    return commands;
}

} // namespace adjutant::cli
