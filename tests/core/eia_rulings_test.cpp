#include "core/eia/play/commands.h"
#include "core/eia/text/wording.h"
#include "core/eia/units/unit_text.h"
#include "core/game/commands.h"
#include "core/game/undo.h"
#include "core/report/formats.h"
#include "tests/support/campaigns.h"

namespace adjutant::test {

/// Expected values are worked by hand from the tables.
class EiaRulingsTest : public QObject {
    Q_OBJECT

    static const eia::Battle& now(const Game& game) { return *eia::boardOf(game).battle(); }

    static eia::Unit unitOf(const Game& game, const std::string& name) {
        return *eia::boardOf(game).campaign().find(unitsNamed(game, name).front());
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
};

ADJUTANT_SUITE(EiaRulingsTest);

} // namespace adjutant::test

#include "eia_rulings_test.moc"
