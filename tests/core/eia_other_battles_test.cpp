#include "core/game/rolls/rulings.h"
#include "core/rules/eia/charts/naval_dice.h"
#include "core/rules/eia/odds/advice.h"
#include "core/rules/eia/play/commands.h"
#include "core/rules/eia/play/naval_chart.h"
#include "core/rules/eia/play/record.h"
#include "core/rules/eia/units/army_text.h"
#include "core/rules/eia/units/who_dies.h"
#include "tests/support/campaigns.h"
#include "tests/support/suite.h"

namespace adjutant::test {

class EiaOtherBattlesTest : public QObject {
    Q_OBJECT

    const Game sea_ = campaignGame();

    eia::Both<eia::Navy> navies(const std::string& attacker, const std::string& defender) const {
        const auto navy = [&](const std::string& words) {
            return need(eia::readNavy(
                eia::chartsOf(sea_.charts()),
                need(eia::readPairs(words, {"name", "ships", "fleets", "nation", "admiral"}))));
        };
        return {navy("name=A," + attacker), navy("name=D," + defender)};
    }

    std::string atSea(const std::string& attacker, const std::string& defender,
                      const Dice& dice) const {
        const auto entry =
            rulingEntry(sea_, eia::navalRequest({navies(attacker, defender), ""}), dice);
        if (!entry) {
            return entry.error().message;
        }
        const eia::NavalResult& result = eia::recordOf(*entry)->naval->result;
        return fmt::format("{} {}:{} {} PP", nameOf(result.outcome), result.losses.attacker,
                           result.losses.defender, result.politicalPoints);
    }

    static std::string onLand(const std::string& line, std::string_view dice) {
        Game game = emptyGame("eia");
        need(append(game, battle(line)));
        for (const char face : dice) {
            game.addDraft(need(eia::rollEntry(game, {face - '0'})));
        }
        const eia::Battle& fought = *eia::boardOf(game).battle();
        return fmt::format("{} {}:{} {} PP, {}",
                           fought.state->outcome ? nameOf(*fought.state->outcome) : "open",
                           fought.state->losses.attacker, fought.state->losses.defender,
                           fought.politicalPoints, nameOf(fought.state->step));
    }

    static bool isWithinError(double sampled, double exact, int battles) {
        return std::abs(sampled - exact) <=
               4.5 * std::sqrt(std::abs(exact * (1 - exact)) / battles) + 1e-3;
    }

private Q_SLOTS:

    void terrainAndCommandersCountInATrivialCombatAndNotInASiege() {
        const std::string armies =
            " --terrain mountain --attacker cavalry=10,tactical=5 --defender morale=1.9";
        // The mountain makes 5-2 into 4-2, where 4 + 1 is 15% 1.9. A 1 on 5-2 is 10%.
        CHECK_TEXT(onLand("--kind trivial" + armies, "41"), "attacker-wins 4:6 0 PP, over");
        // A plain 5 on 5-1 is 15% 1.8.
        CHECK_TEXT(onLand("--kind siege-assault" + armies, "51"), "open 4:6 0 PP, fire");
        // 1 on 5-1 is 5% and on 5-2 10%: of 40, 36 and 32, and of 40, 38 and 36.
        CHECK_TEXT(onLand("--kind siege-assault", "111111"), "undecided 12:6 0 PP, over");
    }

    void aLimitedCombatLastsOneDay() {
        Game game = emptyGame("eia");
        need(append(game, battle("--kind limited --chits assault/counterattack")));
        rollDice(game, "111111");
        CHECK_HOLDS(wholeText(game), "the siege goes on");
        CHECK_HOLDS(errorOf(eia::anotherDayEntry(game)), "one day only");
        CHECK_TEXT(onLand("--kind limited --chits assault/counterattack --attacker cavalry=10 "
                          "--defender morale=0.5,corps=3",
                          "41"),
                   "attacker-wins 0:4 2 PP, pursuit");
    }

    void theWindGaugeDecidesWhoFiresWithWhat() {
        // The reported figures: 20% of 94 is 19; 10% of 25 is 3; 25% of 77 is 19, and of 78 is 20.
        CHECK_TEXT(atSea("ships=25", "ships=94", {{3}, {3}, {2}, {5}}), "defender-wins 19:3 1 PP");
        CHECK_TEXT(atSea("ships=77,fleets=3", "ships=78,fleets=4", {{3}, {3}, {6}, {6}}),
                   "defender-wins 20:19 3 PP");
        // 1 + 2 beats 2. A 5 + 1 is 25% of 40, and the ten that are left fire 25%.
        CHECK_TEXT(atSea("ships=20", "ships=40,nation=britain,admiral=yes", {{2}, {1}, {5}, {6}}),
                   "defender-wins 10:3 1 PP");
        CHECK_TEXT(atSea("ships=20", "ships=20,fleets=2", {{1}, {1}, {2}, {3}}),
                   "defender-wins 2:2 1 PP");
        // 120% of 4 is 5: it has lost fewer, but has none left.
        const Game deadly =
            emptyGame("eia", {{"naval.csv", "roll,percent\n0,\n1,\n2,\n3,\n4,\n5,\n6+,120"}});
        const Entry sunk = need(rulingEntry(
            deadly, eia::navalRequest({navies("ships=20", "ships=4"), ""}), {{1}, {1}, {6}, {6}}));
        CHECK_HOLDS(eia::resultJson(eia::recordOf(sunk)->naval->result),
                    R"("attacker-wins","attacker":{"losses":5},"defender":{"losses":4})");
        CHECK_HOLDS(atSea("ships=100", "ships=8", {{2}, {1}, {6}, {1}}), "too many dice");
        CHECK_HOLDS(atSea("ships=10", "ships=8", {{2}, {1}, {6}}),
                    "the defender's die to fire is needed");
        CHECK_HOLDS(errorOf(rulingEntry(emptyGame("eia"),
                                        eia::navalRequest({navies("ships=9", "ships=9"), ""}),
                                        {{2}, {1}, {4}})),
                    "naval, row 4, column percent: the cell is empty");
    }

    void fleetsShareTheirLossesAndAnAdmiralAddsAPoint() {
        Game game = campaignGame();
        const auto navy = [&](const char* names) {
            return need(eia::navyOf(eia::boardOf(game).campaign(),
                                    unitsNamed(game, names, eia::UnitKind::Fleet)));
        };
        // 25% of 27 is 7, shared 21 : 12. 10% of the other 26 is 3.
        const EntryNumber fought = game.addDraft(need(rulingEntry(
            game,
            eia::navalRequest({{navy("Nelson"), navy("Brest Fleet,Toulon Fleet")}, "Trafalgar"}),
            {{1}, {2}, {5}, {2}})));
        CHECK_TEXT(join({strengthOf(game, "Brest Fleet"), strengthOf(game, "Toulon Fleet"),
                         strengthOf(game, "Mediterranean Fleet")}),
                   "17 ships, 9 ships, 24 ships");
        CHECK_TEXT(pointsIn(game), "France -2, Austria 0, Russia 0, Britain +3");
        // France fires first: 25% of 33 is 8, and 10% of the other 19 is 2.
        game.addDraft(need(amendment(toInt(fought), "--dice 1,6,6,1")(game)));
        CHECK_TEXT(strengthOf(game, "Mediterranean Fleet"), "19 ships");
        CHECK_TEXT(pointsIn(game), "France +1, Austria 0, Russia 0, Britain -1");
    }

    void theOddsOfEachKindOnLandAreThoseOfPlayingIt() {
        constexpr int battles = 1500;
        Roller roller(1805);
        for (const char* kind : {"limited --chits echelon/defend", "field --chits assault/cordon",
                                 "trivial", "siege-assault"}) {
            const Game game = emptyGame("eia").with(need(
                battle(fmt::format("--kind {} --terrain desert --attacker cavalry=12,tactical=4 "
                                   "--defender factors=30,cavalry=2,morale=3.1",
                                   kind))(emptyGame("eia"))));
            const eia::Charts& charts = eia::chartsOf(game.charts());
            const eia::Battle& start = *eia::boardOf(game).battle();
            const eia::DayOdds exact = need(
                eia::dayOdds(need(eia::dayOf(charts, start)), *start.state, {.pursuit = true}));
            eia::DayOdds sampled;
            for (int i = 0; i < battles; ++i) {
                eia::Battle fought = start;
                const eia::Day day = need(eia::dayOf(charts, fought));
                while (!fought.isDayOver()) {
                    const eia::DayState before = *fought.state;
                    fought.state = day.advance(before, roller.roll(DieSize::D6), {});
                    eia::proposeFallen(day, fought, before, {});
                }
                sampled[*fought.state->outcome] += 1.0 / battles;
                sampled.losses.defender +=
                    static_cast<double>(fought.losses(eia::Role::Defender)) / battles;
            }
            for (const auto outcome : valuesOf<eia::Ending>()) {
                QVERIFY2(isWithinError(sampled[outcome], exact[outcome], battles), kind);
            }
            QCOMPARE(exact.pursued.defender > 2, isInTheField(start.situation.ground.kind));
            // Its losses have a standard deviation of less than 8.
            QVERIFY2(std::abs(sampled.losses.defender - exact.lossesInAll(eia::Role::Defender)) <
                         4.5 * 8 / std::sqrt(battles),
                     kind);
        }
    }

    void theNavalOddsAreThoseOfPlayingIt() {
        constexpr int battles = 4000;
        const eia::NavalBattle battle(eia::chartsOf(sea_.charts()),
                                      navies("ships=33,fleets=2", "ships=27,nation=britain"));
        Roller roller(1805);
        std::map<eia::NavalBattle::Outcome, double> sampled;
        for (int i = 0; i < battles; ++i) {
            auto state = eia::NavalBattle::start();
            while (battle.needs(state)) {
                state = battle.advance(state, roller.roll(DieSize::D6), {});
            }
            sampled[battle.outcome(state)] += 1.0 / battles;
        }
        for (const auto& [result, chance] : exactOdds(battle, eia::NavalBattle::start())) {
            QVERIFY(isWithinError(sampled[result], chance, battles));
        }
    }

    void theGuardIsAdvisedByWhatItWouldBring() {
        // On 3-1 a 6 is 1.5, and nothing else breaks that. Two levels make 3-3, where a 4 does.
        const Game game = emptyGame("eia").with(
            need(battle("--rule guard --chits assault/counterattack --attacker "
                        "nation=france,guard=8 --defender morale=1.5")(emptyGame("eia"))));
        const eia::Battle& now = *eia::boardOf(game).battle();
        const eia::Prospects ahead =
            need(eia::foresee(need(eia::dayOf(eia::chartsOf(game.charts()), now)), *now.state));
        QCOMPARE(ahead.withGuard.attacker.at(1).wins(eia::Role::Attacker), 0.5);
        CHECK_TEXT(eia::guardAdvice(ahead, eia::Role::Attacker, "A"),
                   "A gains nothing by its guard now: at best it then wins 50%");
        CHECK_TEXT(eia::guardAdvice(ahead, eia::Role::Defender, "D"), "");
    }
};

ADJUTANT_SUITE(EiaOtherBattlesTest);

} // namespace adjutant::test

#include "eia_other_battles_test.moc"
