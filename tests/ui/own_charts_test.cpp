#include "core/game/commands.h"
#include "tests/support/full_disk.h"
#include "tests/ui/player.h"
#include "ui/editor/table_editor.h"
#include "ui/game/user_library.h"

#include <QtWidgets>

namespace adjutant::test {

class OwnChartsTest : public QObject {
    Q_OBJECT

    static void pasteChart(const Player& player, const QString& table) {
        QApplication::clipboard()->setText(table);
        player.menu("Add a chart");
    }

    static void amendNewest(const Player& player) {
        player.press("F9");
        player.press("F2");
    }

private Q_SLOTS:

    void aPastedTableIsRolledOnAtOnce() {
        const Player player(rosterGame());
        pasteChart(player, "Roll\tWind\tEffect\r\n1-4\tCalm\tNone\r\n5\tBreeze\t<b>Smoke</b> "
                           "drifts\r\n6+\tGale\tNo balloons\r\n");
        CHECK_HOLDS(player.result(), "67% Calm · None");
        player.die(6);
        CHECK_HOLDS(player.result(), "Gale · No balloons");
        player.shoot("add-a-chart");
        QCOMPARE(player.game().size(), 0);
        player.fill("Name", "Wind & smoke");
        player.press("Return");
        player.type("5");
        CHECK_HOLDS(player.result(), "Breeze · <b>Smoke</b> drifts");
        CHECK_HOLDS(player.rows("Turn history"), "Wind & smoke: Breeze");
        QVERIFY(player.sees("Chart: Wind & smoke"));
        const ChartSetLibrary library = ui::libraryFor(player.game().rules());
        QCOMPARE(need(library.load(library.defaultName()))->ownCharts.size(), 1U);
        player.press("Ctrl+Z");
        player.press("Ctrl+Z");
        QVERIFY(!player.sees("Chart: Wind"));
        QVERIFY(player.sees("Range"));
    }

    void theDialogAsksWhatTheTableDoesNotTell() {
        const Player player(emptyGame("eia"));
        pasteChart(player, "Roll\t4\t8\n1-3\ta\tb\n5-7\tc\td\n");
        CHECK_HOLDS(player.labels(), "does not tell its dice");
        player.fill("Dice", "1d8");
        CHECK_HOLDS(player.labels(),
                    "House chart, row 5-7, column Roll: the bands '1-3' and '5-7' leave a gap");
        player.press("Return");
        QCOMPARE(player.game().size(), 0);
        player.find<QTableWidget>("The table")->item(2, 0)->setText("4-7");
        QCoreApplication::processEvents();
        CHECK_HOLDS(player.labels(), "say how to read them");
        player.choose("Columns", "Up to");
        player.click("Add the chart");
        player.fill("Column", "5");
        player.die(8);
        CHECK_TEXT(player.result().section('\n', 0, 0), "d");
    }

    void aDroppedWorkbookGivesItsChartsAndItsUnits() {
        const Player player(emptyGame("republic"));
        player.drop(dataFile("sheets/salt-marsh.xlsx"));
        CHECK_HOLDS(player.rows("On the sheet"), "3 modifiers for Skirmish");
        CHECK_HOLDS(player.rows("On the sheet"), "A key of 3 codes for Skirmish");
        player.shoot("whole-sheet");
        player.click("Add them all");
        CHECK_HOLDS(player.labels(), "Say when turn 1 is");
        QVERIFY(!player.find("Import")->isEnabled());
        player.fill("Turn 1 is at", "10:00");
        player.shoot("workbook-units");
        player.click("Import");
        QCOMPARE(player.game().board().unitIds().size(), 3U);
        player.fill("Odds", "2:1");
        player.click("Dyke");
        player.die(3);
        CHECK_HOLDS(player.result(), "Defender falls back");
    }

    void cellsThatSpacesCannotTellAreJoinedInPlace() {
        const Player player(emptyGame("own"));
        pasteChart(
            player,
            "Nerve\nd6 Raw troops Old Guard\n1-3 Run off Hold fast\n4-6 Hold fast Push on\n");
        CHECK_HOLDS(player.labels(), "cannot tell which words belong together");
        QVERIFY(!player.find("Add the chart")->isEnabled());
        player.find<QTableWidget>("The table")->setCurrentCell(0, 2);
        player.shoot("mend-a-table");
        player.click("Leave out column");
        player.click("Undo");
        player.find<QTableWidget>("The table")->setCurrentCell(0, 2);
        player.click("Join cells");
        player.click("Add the chart");
        CHECK_TEXT(csvOf(player.game().charts()->pack.tables.at("nerve")),
                   "d6,Raw troops,Old Guard\n1-3,Run off,Hold fast\n4-6,Hold fast,Push on\n");
    }

    void theClipboardsPageIsReadAndItsPictureIsExplained() {
        const Player player(houseGame("own"));
        QImage picture(4, 4, QImage::Format_RGB32);
        picture.fill(Qt::white);
        QApplication::clipboard()->setImage(picture);
        player.menu("Add a chart");
        CHECK_HOLDS(player.labels(), "This is a picture");
        auto* copied = new QMimeData;
        copied->setText("By the river\t+2");
        copied->setHtml("<table><tr><td>By the<br>river<td rowspan=2>+2<tr><td>At dawn</table>");
        QApplication::clipboard()->setMimeData(copied);
        player.click("Paste");
        player.click("Add to the chart");
        player.click("At dawn");
        player.die(4);
        CHECK_HOLDS(player.result(), "Thick");
    }

    void anEmptyCellIsAskedForOnce() {
        const Player player(houseGame("own"));
        player.press("Ctrl+2");
        player.fill("Odds", "10:3");
        player.press("Return");
        CHECK_HOLDS(player.result(), "33% not entered");
        player.type("6");
        QCOMPARE(player.game().size(), 0);
        player.shoot("empty-cell");
        player.type("DE+");
        player.press("Return");
        CHECK_HOLDS(player.rows("Turn history"), "Melee (10:3): DE+");
        QCOMPARE(player.game().entry(EntryNumber{2}).dice, Dice{{6}});
        player.fill("Odds", "10:3");
        player.press("Return");
        player.type("5");
        QCOMPARE(player.game().size(), 3);
    }

    void aForgottenModifierIsAmendedWithTheSameDice() {
        const Player player(houseGame("republic"));
        player.press("Alt+2");
        player.clickCell("Melee table", {"melee", "", "2:1"});
        player.click("Colonel");
        player.die(4);
        CHECK_HOLDS(player.result(), "DE\nMelee (2:1, Colonel)");
        player.shoot("own-chart");
        player.press("Ctrl+1");
        amendNewest(player);
        player.click("Behind walls");
        player.press("Space");
        CHECK_HOLDS(player.rows("Turn history"), "Melee (2:1, Behind walls, Colonel): DR");
        QCOMPARE(player.game().entry(EntryNumber{2}).dice, Dice{{4}});
    }

    void twoDiceOrTheirTotalHitTheTarget() {
        const Player player(houseGame("republic"));
        player.press("Alt+3");
        player.fill("Column", "7");
        player.clickUnit("Texas");
        player.type("3");
        player.shoot("two-dice");
        player.type("4");
        CHECK_HOLDS(lowercase(stateOf(player.game(), "Texas")), "unformed");
        player.fill("Column", "7");
        player.clickUnit("Texas");

        player.type("t11");
        player.press("Return");
        CHECK_HOLDS(lowercase(stateOf(player.game(), "Texas")), "shaken");
        CHECK_HOLDS(player.result(), "total 11");
        player.press("Ctrl+T");
        CHECK_HOLDS(player.rows("Turn sequence table"), "Rally, Morning mist");
    }

    void plainDiceOfAnySizeAreLogged() {
        const Player player(emptyGame("eia"));
        player.press("Ctrl+R");
        player.click("Choice of dice: 1d20");
        player.fill("For what", "initiative");
        player.press("Return");
        player.type("17");
        player.press("Return");
        CHECK_HOLDS(player.rows("Turn history"), "1d20 for initiative: 17");
        player.shoot("plain-dice");
        player.click("Choice of dice: d0-9");
        player.type("0");
        CHECK_HOLDS(player.rows("Turn history"), "d0-9: 0");
        player.click("Choice of dice: 1d100");
        player.type("101");
        player.press("Return");
        CHECK_HOLDS(player.result(), "Not logged");
        player.type("73");
        player.press("Return");
        CHECK_HOLDS(player.rows("Turn history"), "1d100: 73");
        player.press("Space");
        QCOMPARE(player.game().size(), 4);
    }

    void aRollOnAFullDiskWaitsWithItsDice() {
        const Player player(houseGame("own"));
        onFullDisk([&] { player.die(4); });
        CHECK_HOLDS(player.result(), "Waits to be saved");
        player.click("Retry");
        CHECK_HOLDS(player.result(), "Haze");
    }

    void aGameOfOwnRulesIsSetUpFromNothing() {
        const Player player(emptyGame("republic"));
        player.menu("New game on your own charts");
        player.press("Return");
        player.shoot("own-rules");
        player.click("Sides and phases");
        player.fill("Sides", "Royalists; Parliament");
        player.fill("Phases", "Orders; Pike & shot");
        player.press("Return");
        pasteChart(player, "Troops\tRoad\tField\nFoot\t12\t8\nHorse\t24\t16\n");
        player.choose("Phase", "Pike & shot");
        player.click("Add the chart");
        player.press("Ctrl+R");
        player.press("F5");
        CHECK_HOLDS(player.moment(), "Royalists · Pike & shot");
        player.clickCell("House chart table", {"house-chart", "Horse", "Field"});
        player.press("Space");
        CHECK_HOLDS(player.rows("Turn history"), "House chart (Horse, Field): 16");
    }

    void anOwnChartIsEditedLikeAnyOther() {
        const Player player(houseGame("own"));
        player.press("Ctrl+E");
        QApplication::clipboard()->setText("Roll\tSight\n1-2\tClear\n3-5\tHaze\n");
        player.press("Ctrl+V");
        player.press("Down");
        player.press("Down");
        player.menu("Add a row");
        player.type("6+");
        player.press("Return");
        player.press("Right");
        player.type("Soup");
        player.press("Return");
        player.menu("Add a modifier");
        player.type("By the river");
        player.press("Return");
        player.shoot("editor-own");
        player.clickRow("Tables", "Volley");
        player.menu("Remove this table");
        player.click("Save");
        QVERIFY(!player.sees("Chart: Volley"));
        player.click("By the river");
        player.die(5);
        CHECK_HOLDS(player.result(), "Soup\nMorning mist (By the river)");
    }

    void theWholeSheetTakesItsCharactersAndOneKeyAValue() {
        const Player player(emptyGame("republic"));
        int left = player.game().charts()->standIns();
        player.press("Ctrl+E");
        const auto* editor = player.find<ui::TableEditor>("Table being edited");
        for (bool types = true; left > 0; --left, types = !types) {
            const QString shown = editor->currentItem()->text();
            QVERIFY2(shown.endsWith('?'), qPrintable(shown));
            if (types && shown.size() < 8) {
                player.type(shown.chopped(1));
            }
            player.press("Return");
        }
        player.press("Alt+S");
        QTRY_COMPARE(player.game().charts()->pack.standIns(), 0);
    }

    void aKindOfAssaultGetsATableOfItsOwn() {
        const Player player(emptyGame("republic"));
        player.press("Ctrl+E");
        player.press("Alt+T");
        player.menu("Assault pitched battle");
        player.shoot("editor-assault");
        QApplication::clipboard()->setText(
            "Difference\tInfantry\tCavalry\n1+\t4P, 2B\t1P\n0\t1M\t1M\n-1 or less\t2P\t2P\n");
        player.press("Ctrl+V");
        player.click("Save");
        player.open("Assault");

        player.type("65");
        CHECK_HOLDS(player.result(), "4P 2B");
    }
};

ADJUTANT_SUITE(OwnChartsTest);

} // namespace adjutant::test

#include "own_charts_test.moc"
