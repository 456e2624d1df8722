#include "core/game/commands.h"
#include "core/game/undo.h"
#include "core/report/formats.h"
#include "core/rules/eia/play/commands.h"
#include "core/rules/eia/text/wording.h"
#include "core/rules/eia/units/unit_text.h"
#include "tests/support/campaigns.h"

namespace adjutant::test {

/// Expected values are worked by hand from the tables.
class EiaRulingsTest : public QObject {
    Q_OBJECT

    static const eia::Battle& now(const Game& game) { return *eia::boardOf(game).battle(); }

    static eia::Unit unitOf(const Game& game, const std::string& name) {
        return *eia::boardOf(game).campaign().find(unitsNamed(game, name).front());
    }

    /// A 4 on table 3-1 is 10% of 40 and 0.8 morale, and a 1 nothing. That breaks this militia,
    /// which loses two factors of each corps.
    static Game afterSkirmish() {
        Game game = campaignGame(
            "power,name,infantry,militia,strategic,tactical\nFrance,Ney,,,3,3\nFrance,I,"
            "40\nAustria,Mack,,,3,3\nAustria,I,,20\nAustria,II,,20\n",
            {{"troops.csv",
              "troop,morale,mounted,pursuit-share\nguard,5,no,2\nartillery,infantry,no,2\ninfantry,"
              "infantry,no,2\ncavalry,cavalry,yes,6\nmilitia,0.8,no,1\n"}});
        need(append(game, campaignBattle("Ney,France:I", "Mack,Austria:I,Austria:II",
                                         "assault/counterattack")));
        rollDice(game, "41");
        return game;
    }

    static int lossesOf(const Game& game, const std::string& side) {
        const auto totals = game.board().totals(game, Viewer::umpire());
        const auto own = std::ranges::find(totals, side, &SideTotals::side);
        return own == totals.end() ? 0 : own->losses;
    }

private Q_SLOTS:

    void aGuardInAnAbsentFlankIsNotCommitted() {
        Game game = campaignGame("power,name,infantry,guard,strategic,tactical\nFrance,Ney,,,3,"
                                 "3\nFrance,I,20\nFrance,Guard,,10\nAustria,I,40\n");
        // The guard is the sensible flank, and arrives on a 3.
        need(
            append(game, campaignBattle("Ney,France:I,Guard", "Austria:I", "outflank/counterattack",
                                        {.rules = {eia::OptionalRule::Guard}})));
        CHECK_HOLDS(errorOf(eia::guardEntry(game, eia::Role::Attacker, 1)), "is with the flank");
        rollDice(game, "113");
        QVERIFY(eia::guardEntry(game, eia::Role::Attacker, 1));
    }

    void aCavalryLeaderPursuesThoughHeDoesNotCommand() {
        for (const auto& [army, percent] :
             {std::pair("Ney,France:I", 30), {"Ney,Murat,France:I", 45}}) {
            Game game = campaignGame(
                "power,name,infantry,cavalry,strategic,tactical,cavalry-leader\nFrance,Ney,,,3,"
                "3\nFrance,Murat,,,2,2,yes\nFrance,I,20,20\nAustria,Mack,,,3,3\nAustria,I,4\n");
            need(append(game, campaignBattle(army, "Mack,Austria:I", "assault/counterattack")));
            // 10% of 40 is all four, at no cost in morale: class 6, where a 3 is 30% and a 4 45%.
            for (const int face : {4, 1, 3}) {
                game.addDraft(need(eia::rollEntry(game, {face})));
            }
            QCOMPARE(now(game).state->pursuit->percent, percent);
        }
    }

    void aMinorsCorpsKeepsItsNation() {
        Game game = campaignGame("power,name,infantry\nBavaria,Wrede,10\nFrance,I,20\n");
        eia::Unit corps = unitOf(game, "Wrede");
        corps.power = "France";
        corps.nation = {};
        game.addDraft(need(eia::unitEntry(game, corps)));
        CHECK_TEXT(unitOf(game, "France:Wrede").nation.text, "bavaria");
    }

    void aSiegeAssaultSaysWhoHoldsTheCity() {
        const auto ending = [](const std::string& armies, const char* dice) {
            Game game = emptyGame("eia");
            need(append(game, battle("--kind siege-assault " + armies)));
            rollDice(game, dice);
            return eia::endingText(now(game));
        };
        // A 6 costs the garrison 2.2 morale and at least 15% of 40, and a 2 the attacker 1.1.
        CHECK_TEXT(ending("--defender morale=2", "62"), "D breaks: A wins, and the city falls");
        CHECK_TEXT(ending("--attacker morale=1", "62"), "A breaks: D wins, and the city holds");
        CHECK_TEXT(ending("--attacker morale=1 --defender morale=2", "62"),
                   "Both armies break, and the city holds");
        CHECK_TEXT(ending("--attacker morale=1 --defender factors=3", "62"),
                   "Both armies break, and the city falls");
    }

    void aStrengthIsTypedAsAChangeOrForOneKindOfTroops() {
        const Game game = campaignGame(
            "power,name,infantry,cavalry,ships\nFrance,I,18,3\nFrance,II,9\nFrance,Fleet,,,20\n");
        const eia::Charts& charts = eia::chartsOf(game.charts());
        const auto typed = [&](const char* name, const char* text,
                               eia::Unnamed others = eia::Unnamed::Stay) {
            const auto unit = eia::withStrength(charts, unitOf(game, name), text, others);
            return unit ? eia::strengthText(charts, *unit) : unit.error().message;
        };
        for (const auto& [text, strength] : {std::pair("+3 inf", "21 inf · 3 cav"),
                                             {"-2 inf", "16 inf · 3 cav"},
                                             {"− 2 inf +1 cav", "16 inf · 4 cav"},
                                             {"+2 inf -3 cav", "20 inf"},
                                             {"17 inf + 2 cav", "17 inf · 2 cav"},
                                             {"18 inf · 3 cav +3 inf", "21 inf · 3 cav"},
                                             {"0", "0"},
                                             {"-4 cav", "I has only 3 cavalry"}}) {
            CHECK_TEXT(typed("I", text), strength);
            CHECK_TEXT(typed("I", text, eia::Unnamed::Go), strength);
        }
        CHECK_TEXT(typed("I", "16 inf"), "16 inf · 3 cav");
        CHECK_TEXT(typed("I", "16 inf", eia::Unnamed::Go), "16 inf");
        CHECK_HOLDS(typed("I", "+3"), "before its troops");
        CHECK_TEXT(typed("II", "+3"), "12 inf");
        CHECK_TEXT(typed("Fleet", "+3"), "23 ships");
        CHECK_TEXT(typed("Fleet", "-2 ships"), "18 ships");
    }

    void aCorpsThatHasLeftKeepsItsLossesAndTakesNoMore() {
        Game game = afterSkirmish();
        const eia::Fallen allOnTheFirst{{4, 0}};
        QVERIFY(eia::whoDiesEntry(game, eia::Role::Defender, allOnTheFirst));
        game.addDraft(need(eia::removeEntry(game, unitOf(game, "Austria:I").id)));
        CHECK_HOLDS(errorOf(eia::whoDiesEntry(game, eia::Role::Defender, allOnTheFirst)),
                    "I has left the game");
        game.addDraft(need(eia::removeEntry(game, unitOf(game, "Austria:II").id)));
        QCOMPARE(lossesOf(game, "Austria"), 4);
    }

    void aCorpsThatWasWeakenedByHandLosesNoMoreThanItHas() {
        Game game = afterSkirmish();
        game.addDraft(need(
            eia::unitEntry(game, need(eia::withStrength(eia::chartsOf(game.charts()),
                                                        unitOf(game, "Austria:I"), "1 mil")))));
        CHECK_HOLDS(errorOf(eia::whoDiesEntry(game, eia::Role::Defender, {{4, 0}})),
                    "no longer has 2 more");
    }

    void aPursuitThatIsGivenUpIsLogged() {
        Game game = campaignGame();
        need(append(game, campaignBattle("Napoleon", "Charles", "assault/counterattack")));
        rollDice(game, "6431");
        QVERIFY(now(game).owesPursuit());
        CHECK_HOLDS(wholeText(game.with(need(eia::endBattleEntry(game)))),
                    "France gives up the pursuit");
        const auto begun = need(append(game, campaignBattle("Masséna", "Kutuzov")));
        CHECK_HOLDS(viewEntry(game, begun, Viewer::spectator())->sentence,
                    "France gives up the pursuit");
        CHECK_HOLDS(wholeText(game), "Warning: France gives up");
    }

    void theReportMarksABattleThatIsOutOfDate() {
        Game game = afterSkirmish();
        need(append(game, campaignBattle("Ney", "Mack", "assault/counterattack")));
        rollDice(game, "41");
        CHECK_LACKS(toMarkdown(storyFor(game)), "ut of date");
        // France now loses 4 in the first battle.
        replayWith(game, 3, 4);
        CHECK_HOLDS(toMarkdown(storyFor(game)), "Out of date: something before this battle");
    }

    void aVoidBattleHasNoDiceAndNoLosses() {
        Game typedIn = emptyGame("eia");
        need(append(typedIn, battle("--chits assault/counterattack")));
        rollDice(typedIn, "46");
        for (Game game : {afterSkirmish(), typedIn}) {
            QVERIFY(!need(makeReport(game, {})).dice.empty());
            game.addDraft(need(voidEntry(game, EntryNumber{1}, "")));
            QVERIFY(need(makeReport(game, {})).dice.empty());
            QCOMPARE(lossesOf(game, "Austria") + lossesOf(game, "D"), 0);
        }
    }
};

ADJUTANT_SUITE(EiaRulingsTest);

} // namespace adjutant::test

#include "eia_rulings_test.moc"
