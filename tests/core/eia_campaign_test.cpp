#include "core/game/commands.h"
#include "core/game/undo.h"
#include "core/game/views/storyteller.h"
#include "core/rules/eia/play/commands.h"
#include "core/rules/eia/play/replay.h"
#include "core/rules/eia/text/scoreboard.h"
#include "core/rules/eia/units/unit_text.h"
#include "core/session/session.h"
#include "tests/support/campaigns.h"
#include "tests/support/property.h"
#include "tests/support/suite.h"

namespace adjutant::test {

class EiaCampaignTest : public QObject {
    Q_OBJECT

    static int factorsOf(const Game& game, const std::string& power) {
        const auto totals = game.board().totals(game, Viewer::umpire());
        return std::ranges::find(totals, power, &SideTotals::side)->strength;
    }

    /// 62 factors at +1 against 66. On 3-1 a 6 costs Austria 9 and 1.9 morale, and a 4 costs
    /// France 7. On 4-2 a 3 costs 8 and 1.6, which breaks 3.3, and a 1 costs 3. The victor has
    /// lost 1.5 morale in two rounds: class 4, where a 4 is 30% of 10 mounted.
    static Game afterUlm() {
        Game game = campaignGame();
        need(append(game, campaignBattle("Napoleon", "Charles", "assault/counterattack")));
        rollDice(game, "64314");
        return game;
    }

    static bool hasStaleEntry(const Game& game) {
        for (int number = 1; number <= game.size(); ++number) {
            if (game.board().isStale(EntryNumber{number})) {
                return true;
            }
        }
        return false;
    }

    static Command call(eia::Role role, const std::string& names) {
        return [=](const Game& game) {
            const eia::Board& board = eia::boardOf(game);
            return eia::callEntry(game, role,
                                  need(eia::columnOf(eia::chartsOf(game.charts()), board.campaign(),
                                                     unitsNamed(game, names),
                                                     board.battle()->situation.armies[role])));
        };
    }

    static std::string faultsIn(std::string_view forces) {
        return errorOf(eia::readForces(emptyGame("eia"), forces, {}).check());
    }

private Q_SLOTS:

    void eachCorpsKeepsItsLossesAndEachPowerItsPoints() {
        Game game = afterUlm();
        // Ten infantry, in the ratio 16 : 14 : 15.
        CHECK_TEXT(strengthOf(game, "France:I Corps"), "12 inf · 3 cav");
        CHECK_TEXT(strengthOf(game, "France:III Corps"), "11 inf · 3 cav");
        CHECK_TEXT(strengthOf(game, "France:IV Corps"), "12 inf · 2 cav");
        CHECK_LACKS(strengthOf(game, "Austria:IV Corps"), "mil");
        QCOMPARE(factorsOf(game, "Austria"), 66 - 17 - 3);
        // Five beaten corps make 3, and Napoleon 1 more.
        CHECK_TEXT(pointsIn(game), "France +4, Austria -3, Russia 0, Britain 0");
        const Session stored = need(Session::create(freshFolder() / "1805.adjutant", game));
        CHECK_TEXT(wholeText(stored.game()), wholeText(game));
        need(append(game, undoEntry));
        need(append(game, undoEntry));
        QCOMPARE(factorsOf(game, "Austria"), 66 - 9);
        CHECK_TEXT(pointsIn(game), "France 0, Austria 0, Russia 0, Britain 0");
    }

    void napoleonsDefeatCostsMoreAndCossacksEarnNothing() {
        Game game = campaignGame("power,name,infantry,cossack,strategic,tactical\nFrance,Napoleon,,"
                                 ",5,5\nFrance,I,1\nAustria,I,40\nPrussia,I,20\nRussia,Don,,1");
        need(append(game, campaignBattle("Austria:I,Prussia:I,Don", "Napoleon,France:I",
                                         "assault/counterattack")));
        rollDice(game, "61");
        CHECK_TEXT(pointsIn(game), "France -3, Austria +1, Prussia +1, Russia 0");
        CHECK_TEXT(strengthOf(game, "France:I"), "0");
        CHECK_HOLDS(errorOf(campaignBattle("France:I", "Austria:I")(game)), "the army is empty");
    }

    void corpsStandUnderTheLeaderWithWhomTheyFought() {
        Game game = campaignGame();
        need(append(game, campaignBattle("Kutuzov,Austria:Reserve", "France:V Corps",
                                         "assault/counterattack")));
        QCOMPARE(unitsNamed(game, "Kutuzov").size(), 5U);
        QCOMPARE(unitsNamed(game, "Charles").size(), 5U);
        CHECK_HOLDS(errorOf(eia::removeEntry(game, unitsNamed(game, "Reserve").front())),
                    "is in a battle");
    }

    void badArmiesAreRefusedAndForbiddenOnesWarned() {
        Game game = campaignGame();
        const eia::Campaign& campaign = eia::boardOf(game).campaign();
        CHECK_HOLDS(errorOf(eia::pickUnit(campaign, "France:IX Corps")),
                    "that power has Napoleon, I Corps");
        CHECK_HOLDS(errorOf(eia::pickUnit(campaign, "I Corps")),
                    "France:I Corps, Austria:I Corps or Russia:I Corps");
        CHECK_HOLDS(errorOf(campaignBattle("Napoleon", "Guard")(game)),
                    "France:Guard cannot be on both sides");
        CHECK_HOLDS(errorOf(campaignBattle("Napoleon,Brest Fleet", "Charles")(game)), "is a fleet");
        CHECK_HOLDS(errorOf(campaignBattle("Nelson", "Charles")(game)),
                    "Nelson needs at least one corps");
        need(append(game, campaignBattle("France:I Corps", "Charles")));
        game.addDraft(need(eia::sealEntry(game, eia::Role::Attacker, {eia::outflank, 5})));
        CHECK_LACKS(wholeText(game), "Warning");
        game.addDraft(need(eia::sealEntry(game, eia::Role::Defender, {eia::outflank, 16})));
        for (const char* warning : {"France outflanks without a leader", "with only one corps",
                                    "a flank of 16 is not whole corps"}) {
            CHECK_HOLDS(wholeText(game), warning);
        }
    }

    void aFlankThatCannotFailTakesNoDieAndNoLosses() {
        Game game = campaignGame();
        need(append(game, campaignBattle("Napoleon", "Charles", "outflank/defend")));
        rollDice(game, "34");
        // Strategic 5 and note E: any die. The flank is the I Corps and the Guard, 28 of 62.
        const eia::Battle& battle = *eia::boardOf(game).battle();
        QVERIFY(battle.state->fronts.attacker.flankArrived && battle.state->round == 2);
        QCOMPARE(game.entry(EntryNumber{3}).dice.size(), 1U);
        QCOMPARE(game.rules().storyteller().rollers(game, game.entry(EntryNumber{3})),
                 Strings{"Austria"});
        CHECK_HOLDS(wholeText(game), "The flank of France arrives, with no die needed");
        CHECK_TEXT(strengthOf(game, "France:I Corps"), "16 inf · 3 cav");
        QCOMPARE(battle.losses(eia::Role::Attacker), 7);
        CHECK_HOLDS(errorOf(eia::passEntry(game)), "the attacker's die is needed");
    }

    void aReinforcementRollsAtOnceAndMayBringACommander() {
        Game game = campaignGame();
        need(append(game, campaignBattle("Napoleon", "Austria:I Corps,Austria:II Corps",
                                         "assault/counterattack")));
        rollDice(game, "11");
        CHECK_HOLDS(errorOf(call(eia::Role::Defender, "Guard")(game)), "both sides");
        need(append(game, call(eia::Role::Defender, "Kutuzov")));
        CHECK_HOLDS(owedIn(game), "Austria rolls for Kutuzov's column: needs 3 or less");
        CHECK_HOLDS(errorOf(eia::commandEntry(game, eia::Role::Defender, 0)),
                    "no leader has arrived");
        rollDice(game, "3");
        game.addDraft(need(eia::commandEntry(game, eia::Role::Defender, 0)));
        // 30 less 3, and 33 Russians.
        rollDice(game, "6");
        CHECK_HOLDS(owedIn(game), "Round 2: Austria rolls, firing with 60 factors");
        rollDice(game, "1");
        // Both allies have a corps on the side that breaks: four corps make 2.
        CHECK_TEXT(pointsIn(game), "France 0, Austria 0, Russia 0, Britain 0");
        rollDice(game, "61");
        CHECK_TEXT(pointsIn(game), "France +3, Austria -2, Russia -2, Britain 0");
        QVERIFY(factorsOf(game, "Russia") < 33);
        // The four corps; the cossacks were the loss in cavalry.
        QCOMPARE(unitsNamed(game, "Kutuzov").size(), 5U);
        QVERIFY(!hasStaleEntry(game));
    }

    void anAmendedDieReplaysTheBattleAndFlagsTheNext() {
        Game game = afterUlm();
        need(append(game, eia::endBattleEntry));
        const EntryNumber next =
            need(append(game, campaignBattle("Napoleon", "Kutuzov", "assault/counterattack")));
        // A 1 costs Austria 3 and 0.2, so it stands round 2.
        eia::DiceByPlace dice{{{1, 1, eia::Step::Fire}, {1}}};
        for (const Die missing : {Die{6}, Die{1}}) {
            const eia::Replay replay = need(eia::replayBattle(game, EntryNumber{2}, dice));
            QVERIFY(replay.entries.empty() && replay.stuck && replay.stuck->state->round == 3);
            dice[placeOf(*replay.stuck)] = missing;
        }
        for (const Entry& entry : need(eia::replayBattle(game, EntryNumber{2}, dice)).entries) {
            game.addDraft(entry);
        }
        // On 3-2 they cost 8 and 3. The pursuit keeps its 4, now in class 3: 20% of 10.
        QCOMPARE(factorsOf(game, "Austria"), 66 - 3 - 8 - 8 - 2);
        QVERIFY(game.board().isStale(next));

        Game stored = need(Session::create(freshFolder() / "1805.adjutant", game)).game();
        need(append(stored, undoEntry));
        QCOMPARE(factorsOf(stored, "Austria"), 46);
        QVERIFY(!hasStaleEntry(stored));
        need(append(stored, redoEntry));
        QCOMPARE(factorsOf(stored, "Austria"), 45);

        for (const Entry& entry : need(eia::replayBattle(game, next, {})).entries) {
            game.addDraft(entry);
        }
        QVERIFY(!hasStaleEntry(game));
        QCOMPARE(eia::boardOf(game).battle()->situation.armies.attacker.factors(), 62 - 13);
    }

    void aReplayIsTheBattleThatItsDiceWouldHaveGiven() {
        QVERIFY(holdsForAll("replay", [&](std::mt19937& random) -> std::string {
            const auto anyDie = [&] { return Die{static_cast<int>(random() % 6) + 1}; };
            const std::string chits = Strings{"outflank/defend", "probe/cordon", "echelon/withdraw",
                                              "probe/outflank"}[random() % 4];
            const Command begin = campaignBattle("Masséna", "Charles", chits,
                                                 {.rules = {eia::OptionalRule::Bombardment}});
            eia::DiceByPlace dice;
            const auto fight = [&] {
                Game game = campaignGame();
                need(append(game, begin));
                need(append(game, call(eia::Role::Attacker, "Napoleon")));
                while (!eia::boardOf(game).battle()->isDayOver()) {
                    rollDice(game,
                             std::to_string(
                                 dice.try_emplace(placeOf(*eia::boardOf(game).battle()), anyDie())
                                     .first->second.face));
                }
                need(append(game, eia::endBattleEntry));
                return game;
            };
            Game amended = fight();
            const auto throws =
                eia::battleDiceOf(amended, eia::stepsOfBattle(amended, EntryNumber{1}));
            const eia::BattleDie wrong = throws[random() % throws.size()];
            dice[wrong.place()] = anyDie();
            const Game fresh = fight();
            const eia::Replay replay = need(eia::replayBattle(amended, wrong.entry->number, dice));
            for (const Entry& entry : replay.entries) {
                amended.addDraft(entry);
            }
            const bool same = eia::boardOf(amended).campaign().units() ==
                                  eia::boardOf(fresh).campaign().units() &&
                              pointsIn(amended) == pointsIn(fresh);
            return same && !replay.stuck && !hasStaleEntry(amended) ? "" : wholeText(amended);
        }));
    }

    void theScoreboardKeepsSecrets() {
        Game game = campaignGame();
        need(append(game, campaignBattle("Napoleon", "Charles")));
        game.addDraft(need(eia::sealEntry(game, eia::Role::Attacker, {{"assault"}})));
        const Scoreboard sealing = eia::presentScoreboard(game, Viewer::ofSide("Austria"));
        QVERIFY(sealing.contenders[0].gauges.empty() && sealing.contenders[1].gauges.size() == 2);
        CHECK_TEXT(sealing.contenders[0].stance, "has sealed a chit");
        game.addDraft(need(eia::sealEntry(game, eia::Role::Defender, {{"counterattack"}})));
        rollDice(game, "643");
        const auto linesFor = [&](const Viewer& viewer) {
            Strings cells;
            for (const ScoreLine& line : eia::presentScoreboard(game, viewer).lines) {
                std::ranges::transform(line, std::back_inserter(cells),
                                       [](const ScoreCell& cell) { return cell.value.text; });
            }
            return join(cells, "|");
        };
        CHECK_HOLDS(linesFor(Viewer::spectator()),
                    "Round 1|3-1|6 + 1|9 · 1.9 morale|3-1|4|7 · 0.8 morale|Round 2|4-2|3 + 1|8 · "
                    "1.6 morale|4-2|…|Round 3|3-2|3-2");
        const std::string watched = linesFor(Viewer::spectator());
        game.addDraft(need(fogEntry(game, true)));
        CHECK_TEXT(linesFor(Viewer::spectator()), watched);
    }

    void forcesAreEditedAndComeBackFromTheirExport() {
        Game game = afterUlm();
        const eia::Charts& charts = eia::chartsOf(game.charts());
        const eia::Unit corps =
            *eia::boardOf(game).campaign().find(unitsNamed(game, "France:I Corps").front());
        game.addDraft(need(
            eia::unitEntry(game, need(eia::withStrength(charts, corps, "20 inf, 3cav 2 Guards")))));
        CHECK_TEXT(strengthOf(game, "France:I Corps"), "20 inf · 3 cav · 2 guard");
        CHECK_HOLDS(errorOf(eia::withStrength(charts, corps, "20")), "before its troops");
        CHECK_HOLDS(errorOf(eia::withStrength(charts, corps, "20 tanks")),
                    "unknown kind of troops");
        game.addDraft(need(eia::pointsEntry(game, "russia", -2, "Declared war")));
        const Game next = campaignGame(eia::forcesCsv(charts, eia::survivingForces(game)));
        CHECK_TEXT(pointsIn(next), "France +4, Austria -3, Russia -2, Britain 0");
        CHECK_TEXT(strengthOf(next, "France:I Corps"), "20 inf · 3 cav · 2 guard");
        QCOMPARE(unitsNamed(next, "Masséna").size(), 4U);
        QVERIFY(eia::forcesAtStart(game).units == eia::boardOf(campaignGame()).campaign().units());
    }

    void aSheetOfForcesReadsAsPeopleKeepIt() {
        const Game game = campaignGame(
            "Our campaign\nMajor Power;Unit;Inf;Cav;Ships;Strat;Tact\nGreat "
            "Britain;Wellington;0;0;0;5;5\n;I Corps;12;2;0;0;0\n;1st Fleet;-;-;28;;\n");
        CHECK_TEXT(join({strengthOf(game, "Wellington"), strengthOf(game, "Great Britain:I Corps"),
                         strengthOf(game, "1st Fleet")}),
                   "5.5, 12 inf · 2 cav, 28 ships");
        CHECK_HOLDS(faultsIn("power,name,infantry\nGondor,I,3"), "line 2: 'Gondor' is no nation");
        CHECK_HOLDS(faultsIn("power,name,infantry\nFrance,I,3\nfrance,i,4"),
                    "line 3: France already has");
        CHECK_HOLDS(faultsIn("power,name,infantry\nFrance,I,lots"), "infantry is a whole number");
        CHECK_HOLDS(faultsIn("power,name,infantry,ships\nFrance,I,3,4"), "both troops and ships");
        CHECK_HOLDS(faultsIn("power,name,strategic,tactical\nFrance,Ney,2,"),
                    "needs a tactical rating");
        CHECK_HOLDS(faultsIn("power,name,infantry,leader\nFrance,I,2,Ney"), "no leader 'Ney'");
    }

    void aFlankThatStaysAwayKeepsItsCavalryOutOfTheFight() {
        Game game = campaignGame(
            "power,name,infantry,cavalry\nFrance,Foot,8\nFrance,Horse,,7\nAustria,I,30");
        need(append(game, campaignBattle("Foot,Horse", "Austria:I", "outflank/counterattack",
                                         {.rules = {eia::OptionalRule::CavalrySuperiority}})));
        // A 6 less 1 on 2-3 is 10% of 30.
        rollDice(game, "36");
        CHECK_LACKS(wholeText(game), "cavalry superiority +1");
        CHECK_TEXT(join({strengthOf(game, "Foot"), strengthOf(game, "Horse")}), "5 inf, 7 cav");
    }

    void voidingItsFirstEntryTakesBackThatBattleAlone() {
        Game game = afterUlm();
        const EntryNumber next =
            need(append(game, campaignBattle("Napoleon", "Charles", "assault/counterattack")));
        rollDice(game, "66");
        game.addDraft(need(voidEntry(game, next, "")));
        QCOMPARE(factorsOf(game, "Austria"), 46);
        CHECK_TEXT(pointsIn(game), "France +4, Austria -3, Russia 0, Britain 0");
        QCOMPARE(eia::stepsOfBattle(game, EntryNumber{1}).size(), 6U);
    }

    void anotherDayIsNotFoughtWithCorpsThatHaveChanged() {
        Game game = campaignGame();
        need(append(game, campaignBattle("Napoleon", "Charles", "assault/counterattack")));
        rollDice(game, "111111");
        QVERIFY(eia::anotherDayEntry(game));
        game.addDraft(need(eia::removeEntry(game, unitsNamed(game, "Guard").front())));
        CHECK_HOLDS(errorOf(eia::anotherDayEntry(game)), "have been changed since");
    }

    void aStepThatNoLongerHappensStillAsksForTheMissingDice() {
        Game game = afterUlm();
        need(append(game, campaignBattle("Masséna", "Kutuzov")));
        need(append(game, amendmentOfOneStep(4, Die{1})));
        need(append(game, amendmentOfOneStep(5)));
        QVERIFY(need(eia::replayBattle(game, EntryNumber{6}, {})).stuck);
    }
};

ADJUTANT_SUITE(EiaCampaignTest);

} // namespace adjutant::test

#include "eia_campaign_test.moc"
