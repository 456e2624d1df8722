#include "core/rules/eia/play/commands.h"
#include "core/session/rule_sets.h"
#include "tests/support/campaigns.h"
#include "tests/ui/player.h"
#include "ui/display/table_display.h"
#include "ui/widgets/big_button.h"
#include "ui/widgets/results/chart_grid.h"

#include <QClipboard>
#include <QTreeWidget>

namespace adjutant::test {

class CampaignTest : public QObject {
    Q_OBJECT

    static QPoint placeOf(const Player& player, const QString& name, int column = 0) {
        const auto* board = player.find<QTreeWidget>("Armies");
        const QTreeWidgetItem* item = board->findItems(name, Qt::MatchContains).at(0);
        return {column == 0 ? 40 : board->viewport()->width() - 12,
                board->visualItemRect(item).center().y()};
    }

    static void seal(const Player& player, const QString& side, const QString& chit) {
        player.click(side + " seals");
        player.click("Chit: " + chit);
        player.shoot("seal-" + side.toLower());
        player.click("Seal");
    }

    /// Worked by hand in tests/core/eia_campaign_test.cpp.
    static void fightUlm(const Player& player) {
        player.clickRow("Armies", "Napoleon");
        player.clickRow("Armies", "Charles");
        player.fill("Place", "Ulm");
        player.clickCell("Tactics table", {"tactics", "assault/counterattack", "attacker-tables"});
        player.click("Fight this pair openly");
        player.type("64314");
    }

private Q_SLOTS:

    void aBattleIsClickedSealedAndRolled() {
        const Player player(campaignGame());
        player.clickRow("Armies", "Napoleon");
        player.clickRow("Armies", "Charles");
        CHECK_HOLDS(player.card("France"), "Napoleon 5.5.6 · 4 corps · 62 factors · morale 4.2");
        player.fill("Place", "Ulm");
        player.click("Guard");
        QTRY_VERIFY(player.labels().contains("France does best with"));
        player.shoot("battle-odds");
        // As on the printed chart.
        QVERIFY(player.rows("Tactics table").startsWith("France →\nAustria ↓|Outflank"));
        CHECK_LACKS(player.rows("Tactics table"), "no flank");
        player.click("Begin");
        player.click("France seals");
        const QImage behind = player.window().grab().toImage();
        QImage blank = behind;
        blank.fill(behind.pixel(0, 0));
        QVERIFY(behind == blank);
        player.press("Esc");
        seal(player, "France", "Outflank");
        CHECK_LACKS(player.rows("Armies"), "flank");
        seal(player, "Austria", "Defend");
        CHECK_HOLDS(player.rows("Armies"), "Guard (flank)");
        CHECK_LACKS(player.result(), "Russian");
        player.type("44");
        CHECK_HOLDS(player.rows("Rounds"), "The flank of France arrives, with no die needed");
        QTRY_VERIFY(player.labels().contains("From here"));
        player.shoot("battle");
        // 34 less 7, and 28 twice. On 2-4, 4 + 1 is 2.6; Austria has 3.3 less 0.8.
        CHECK_HOLDS(player.labels(), "Round 2: France rolls, firing with 83 factors");
        CHECK_HOLDS(player.result(), "France needs a 4 or more to break Austria in this round");
        player.menu("Table display");
        auto* display = player.window().findChild<ui::TableDisplay*>();
        CHECK_HOLDS(display->findChild<ui::ChartGrid*>()->item(1, 3)->text(), "0.8 morale");
        Player::shoot(display, "battle-display");
        need(player.window().document().append(eia::endBattleEntry));
        QTRY_VERIFY(display->findChild<ui::ChartGrid*>()->isHidden());
        Player::shoot(display, "powers-display");
    }

    void theResultStaysAndTheHistoryOpensItAgain() {
        const Player player(campaignGame());
        fightUlm(player);
        player.shoot("battle-result");
        CHECK_HOLDS(player.result(), "Austria breaks: France wins\nFrance has lost 10: I Corps 4 "
                                     "infantry, III Corps 3 infantry, IV Corps 3 infantry");
        CHECK_HOLDS(player.rows("Armies"), "France|+4 PP");
        player.press("F5");
        CHECK_HOLDS(player.moment(), "November 1805");
        CHECK_HOLDS(player.card("Austria"), "46 of 66 factors");
        player.clickRow("Armies", "Masséna");
        player.clickRow("Armies", "Kutuzov");
        player.clickRow("Armies", "Reserve", Qt::ShiftModifier);
        player.open("Trivial combat");
        player.open("Field battle");
        CHECK_HOLDS(player.card("Russia–Austria"), "Kutuzov 3.4.4 · 3 corps");
        player.click("Begin");
        player.clickRow("Turn history", "Battle of Ulm: France wins");
        CHECK_HOLDS(player.rows("Rounds"), "Round 2|4-2|3 + 1|8 · 1.6 morale");
        player.shoot("battle-past");
        player.click("Back to the present");
        QVERIFY(player.sees("France seals"));
    }

    void anAmendedDieAsksOnlyForThoseThatAreMissing() {
        const Player player(campaignGame());
        fightUlm(player);
        player.click("Next battle");
        player.clickRow("Turn history", "Battle of Ulm");
        player.clickCell("Rounds", {"rounds", "1", "2"});
        player.shoot("battle-amend");
        const int before = player.game().size();
        player.die(1);
        CHECK_HOLDS(player.labels(), "Round 3: France rolls");
        QCOMPARE(player.game().size(), before);
        player.type("61");
        CHECK_HOLDS(player.card("Austria"), "45 of 66 factors");
        CHECK_LACKS(player.result(), "since been changed");
        player.press("Ctrl+Z");
        CHECK_HOLDS(player.card("Austria"), "46 of 66 factors");
    }

    void aReinforcementIsCalledAndTakesTheCommand() {
        Game game = campaignGame();
        need(append(game, campaignBattle("Napoleon", "Austria:I Corps,Austria:II Corps",
                                         "assault/counterattack")));
        const Player player(game);
        player.type("11");
        player.click("Call a reinforcement");
        player.choose("For", "Austria");
        player.clickRow("Who marches", "Kutuzov");
        player.shoot("call");
        player.click("Call");
        player.type("3");
        player.click("Pass the command to Kutuzov");
        CHECK_HOLDS(player.card("Austria"), "Kutuzov 3.4.4 · 4 corps; 60 of 63 factors");
    }

    void anEmptyNavalCellIsAskedForOnce() {
        const Player player(sampleGame(*need(findRuleSet("eia"))));
        for (const char* unit : {"Nelson", "Brest Fleet", "Toulon Fleet"}) {
            player.clickRow("Armies", unit);
        }
        // A 6 + 2 cannot be reached, so France is asked for no die.
        player.type("6");
        CHECK_HOLDS(player.labels(), "Britain fires with 27 ships");
        player.press("Ctrl+Z");
        QCOMPARE(player.game().standing(EntryNumber{1}), Standing{});
        player.type("125");
        player.shoot("naval-dice");
        player.type("2");
        player.fill("Percent", "11");
        player.click("Enter");
        CHECK_HOLDS(player.labels(), "no row for 11%");
        player.fill("Percent", "10");
        player.click("Enter");
        player.shoot("naval");
        CHECK_HOLDS(player.result(),
                    "Britain wins at sea\nBritain loses 3 ships: Mediterranean Fleet 3\nFrance "
                    "loses 7 ships: Brest Fleet 4, Toulon Fleet 3");
        // With a 6 France fires first, with its own 2: 10% of 33 is 3, and 25% of 24 is 6.
        player.clickCell("Rounds", {"rounds", "1", "5"});
        player.die(6);
        CHECK_HOLDS(player.result(), "France loses 6 ships");
    }

    void aGarrisonIsTypedInForASiege() {
        const Player player(campaignGame());
        player.open("Siege assault");
        player.clickRow("Armies", "Masséna");
        player.click("Type totals");
        for (const auto& [field, text] : {std::pair("factors", "3"), {"morale", "2"}}) {
            player.fill(QString("Defender ") + field, text);
        }
        QTRY_VERIFY(player.labels().contains("France wins"));
        CHECK_HOLDS(player.labels(), "rests on stand-ins");
        player.shoot("siege");
        player.click("Begin");
        // 15% of 34 is 5.
        player.type("41");
        CHECK_HOLDS(player.result(), "Defender breaks: France wins");
        CHECK_TEXT(pointsIn(player.game()), "France 0, Austria 0, Russia 0, Britain 0");
    }

    void theBoardIsFilledEditedAndRearranged() {
        const Player player(emptyGame("eia"));
        QApplication::clipboard()->setText("Power\tName\tInf\tCav\tStrat\tTact\nPrussia\tBlücher\t"
                                           "\t\t3\t4\nPrussia\tI Corps\t14\t3\n");
        player.click("Paste the forces");
        player.shoot("forces-preview");
        player.click("Import");
        QWidget* rows = player.find<QTreeWidget>("Armies")->viewport();
        QTest::mousePress(rows, Qt::LeftButton, {}, placeOf(player, "I Corps"));
        QTest::mouseMove(rows, placeOf(player, "Blücher"));
        QTest::mouseRelease(rows, Qt::LeftButton, {}, placeOf(player, "Blücher"));
        QCOMPARE(unitsNamed(player.game(), "Blücher").size(), 2U);
        QTest::mouseClick(rows, Qt::LeftButton, {}, placeOf(player, "I Corps", 1));
        player.shoot("forces-edit");
        player.type("20 inf 4 cavx");
        player.press("Return");
        player.press("Backspace");
        player.press("Return");
        CHECK_HOLDS(player.rows("Armies"), "\nI Corps|20 inf · 4 cav");
        player.doubleClick(rows, placeOf(player, "Prussia"));
        player.type("-2");
        player.fill("Reason", "Declared war");
        player.click("Adjust");
        CHECK_HOLDS(player.rows("Turn history"),
                    "Prussia loses 2 political points (reason: Declared war)");
        player.menu("Add a corps");
        player.fill("Name", "II Corps");
        player.fill("Strength or ratings", "9");
        player.shoot("force");
        player.click("Add");
        CHECK_TEXT(strengthOf(player.game(), "II Corps"), "9 inf");
    }
};

ADJUTANT_SUITE(CampaignTest);

} // namespace adjutant::test

#include "campaign_test.moc"
