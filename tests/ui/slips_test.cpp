#include "core/rules/republic/play/record.h"
#include "tests/support/campaigns.h"
#include "tests/ui/player.h"
#include "ui/game/user_library.h"

#include <QAbstractButton>
#include <QLineEdit>
#include <QMenu>
#include <QTableWidget>

namespace adjutant::test {

/// Ordinary clicks in an unlucky order must give the right result, and lose nothing.
class SlipsTest : public QObject {
    Q_OBJECT

    static bool isTicked(const Player& player, const QString& name) {
        return player.find<QAbstractButton>(name)->isChecked();
    }

private Q_SLOTS:

    void aLeadersCheckCountsWhatTheListProposes() {
        Game game = rosterGame();
        need(append(game, ruling("artillery --gun m-rifle --range 7 --with deep-target --with "
                                 "saved-fire --target Texas --dice 9")));
        nextPhases(game, 8);
        const Player player(game);
        player.press("F6");
        QVERIFY(isTicked(player, "Texas (1B)"));
        // The base makes 7-7 the 8-8 of a casualty.
        player.type("77");
        CHECK_HOLDS(player.result(), "Calloway is hors de combat");
    }

    void theReasonForRemovingAUnitIsLogged() {
        const Player player(rosterGame());
        player.rightClickUnit("Texas");
        player.fill("Reason", "sent to the rear");
        player.click("Remove");
        CHECK_HOLDS(wholeText(player.game()),
                    "leaves the order of battle (reason: sent to the rear)");
    }

    void aTickThatWasNeverRolledDoesNotPassToOtherUnits() {
        Game game = rosterGame();
        nextPhases(game, 3);
        const Player player(game);
        player.clickUnit("Iron");
        player.clickUnit("Texas");
        player.click("Attacker: Outnumbers 2");
        QVERIFY(isTicked(player, "Attacker: Outnumbers 2"));
        player.clickUnit("Georgia");
        QVERIFY(!isTicked(player, "Attacker: Outnumbers 2"));
        CHECK_HOLDS(player.result(), "Iron assaults Georgia");

        player.open("Artillery");
        player.clickUnit("Battery A");
        player.clickUnit("Texas");
        player.clickInches(7);
        player.click("Deep target");
        player.clickUnit("Georgia");
        QVERIFY(!isTicked(player, "Deep target"));
        CHECK_HOLDS(player.result().toLower(), "give the range");
    }

    void anOwnChartsModifierEndsWithItsRollOrItsTarget() {
        const Player player(
            houseGame("republic", {{"volley-modifiers.csv", "label,value\nSteady,1\n"}}));
        player.open("Volley");
        player.clickUnit("Texas");
        player.click("Steady");
        player.clickUnit("Georgia");
        QVERIFY(!isTicked(player, "Steady"));
        player.click("Steady");
        player.fill("Column", "6");
        player.die(3);
        player.die(3);
        CHECK_HOLDS(player.unit("Georgia"), "unformed");
        QVERIFY(!isTicked(player, "Steady"));
        CHECK_TEXT(player.find<QLineEdit>("Column")->text(), "");
    }

    void aTickInThePlayerGridDoesNotMoveTheDice() {
        Game game = rosterGame();
        nextPhases(game, 1);
        const Player player(game);
        player.press("Ctrl+G");
        const auto* table = player.find<QTableWidget>("Units to test");
        QTest::mouseClick(table->viewport(), Qt::LeftButton, {},
                          table->visualItemRect(table->item(1, 2)).center());
        player.shoot("grid-ticked");
        player.type("27");
        const std::string log = wholeText(player.game());
        CHECK_HOLDS(log, "2. Iron rolls");
        CHECK_HOLDS(log, "Die 7, Energetic leader");
    }

    void refusedDiceLeaveNothingToRoll() {
        const Player player(emptyGame("own"));
        player.click("Choice of dice: 2d6");
        player.fill("Other dice", "12d6");
        player.click("Roll");
        QCOMPARE(player.game().size(), 0);
        player.fill("Other dice", "5d6");
        player.click("Roll");
        QCOMPARE(player.game().entry(EntryNumber{1}).dice.size(), 5U);
    }

    void pickingTheNextArmyAsksAboutAPursuitThatIsOwed() {
        Game game = campaignGame();
        need(append(game, campaignBattle("Napoleon", "Charles", "assault/counterattack")));
        rollDice(game, "6431");
        const Player player(game);
        player.answerNext("Cancel");
        player.clickRow("Armies", "Masséna");
        QCOMPARE(player.game().size(), game.size());
        player.answerNext("Give up the pursuit");
        player.clickRow("Armies", "Masséna");
        CHECK_HOLDS(wholeText(player.game()), "France gives up the pursuit");
    }

    void aSavedSetIsNotEmptiedUnaskedAndComesBack() {
        const Game game = houseGame("own");
        const Player player(game);
        const ChartSetLibrary library = ui::libraryFor(game.rules());
        need(library.save("My charts", *game.charts()));
        need(library.setDefault("My charts"));
        const auto chartsSaved = [&] { return need(library.load("My charts"))->ownCharts.size(); };
        player.press("Ctrl+E");
        player.menu("Reset all to built-in");
        player.answerNext("Cancel");
        player.click("Save");
        QCOMPARE(chartsSaved(), 6U);
        player.answerNext("Replace");
        player.click("Save");
        QCOMPARE(chartsSaved(), 0U);
        player.press("Ctrl+E");
        for (QMenu* menu : player.front()->findChildren<QMenu*>()) {
            if (menu->title() == "Chart s&et") {
                Q_EMIT menu->aboutToShow();
            }
        }
        player.menu("My charts, as it was");
        player.answerNext("Replace");
        player.click("Save");
        QCOMPARE(chartsSaved(), 6U);

        player.press("Ctrl+N");
        player.shoot("new-game");
        player.press("Return");
        QTRY_VERIFY(player.game().charts()->ownCharts.empty());
        player.press("Ctrl+N");
        player.choose("Charts", "My charts");
        player.press("Return");
        QTRY_COMPARE(player.game().charts()->ownCharts.size(), 6U);
    }
};

ADJUTANT_SUITE(SlipsTest);

} // namespace adjutant::test

#include "slips_test.moc"
