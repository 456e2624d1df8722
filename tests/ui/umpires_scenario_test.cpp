#include "core/game/commands.h"
#include "core/session/rule_sets.h"
#include "tests/ui/player.h"

#include <QAbstractButton>
#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QMimeData>
#include <QTableView>
#include <QTest>

namespace adjutant::test {

class UmpiresScenarioTest : public QObject {
    Q_OBJECT

    static Game gettysburg(int phases) {
        Game game = sampleGame(*ruleSets().front());
        nextPhases(game, phases);
        return game;
    }

private Q_SLOTS:

    void aSheetIsMendedInThePreviewWhichRemembers() {
        const Player player(emptyGame("republic"));
        QApplication::clipboard()->setText("Stone "
                                           "Bridge\nDivision\tOutfit\tQuality\tMen\tArrives\n1st\tI"
                                           "ron\tCrack\t1,400\n\tZouaves\t\tlots\t11:20\n");
        player.menu("Paste from a spreadsheet");
        player.choose("Column 'Outfit'", "Name");
        player.choose("Missing side", "Union");
        player.choose("Missing grade", "Green");
        player.shoot("import-faults");
        player.choose("'Crack' means", "Elite");
        player.fill("Turn 1 is at", "10:00");
        QVERIFY(!player.find("Import")->isEnabled());
        player.clickRow("Faults", "lots");
        player.find("Units read")->setFocus();
        player.type("3");
        player.press("Return");
        QTRY_VERIFY(player.find("Import")->isEnabled());
        QCOMPARE(player.game().size(), 0);
        player.click("Import");
        CHECK_HOLDS(player.unit("Iron"), "Iron, 5");
        CHECK_HOLDS(player.unit("Zouaves"), "3, due 11:20");
        CHECK_HOLDS(player.moment(), "Turn 1 · 10:00");
        CHECK_HOLDS(player.window().windowTitle(), "Stone Bridge");
        QApplication::clipboard()->setText(
            "Side\tOutfit\tQuality\tMen\nConfederate\tTexas\tCrack\t550\n");
        player.menu("Paste from a spreadsheet");
        player.click("Import");
        CHECK_HOLDS(player.unit("Texas"), "Texas, 2");
    }

    void aWebPagesMergedCellsShiftNothing() {
        const Player player(emptyGame("republic"));
        auto* copied = new QMimeData;
        copied->setText("Side\tUnit\tGrade\tMen\nUnion\tIron\tgreen\t550\nZouaves\telite\t825\n");
        copied->setHtml("<table><tr><th>Side<th>Unit<th>Grade<th>Men<tr><td rowspan=2>Union<td><a "
                        "href=x>Iron</a><td>green<td>550<tr><td>Zouaves<td>elite<td>825</table>");
        QApplication::clipboard()->setMimeData(copied);
        player.menu("Paste from a spreadsheet");
        player.click("Import");
        CHECK_HOLDS(player.unit("Zouaves"), "Zouaves, 3");
    }

    void theUmpireIsToldWhoArrivesAndWhere() {
        const Player player(gettysburg(17));
        CHECK_HOLDS(player.unit("Paul"), "due 11:20");
        player.press("F5");
        CHECK_HOLDS(player.labels(), "Rowley, Biddle and Cooper's Battery arrive: Hagerstown road");
        CHECK_HOLDS(player.labels(), "Turn 3 of 12 · 11:20");
        CHECK_LACKS(player.unit("Paul"), "due");
        player.shoot("arrivals");
    }

    void aFormationIsBroughtOnHeldBackOrHiddenInOneStep() {
        const Player player(gettysburg(0));
        player.clickUnit("Gordon");
        player.shoot("unit-card");
        player.click("Hold back a turn");
        CHECK_HOLDS(player.unit("Gordon"), "due 15:20");
        player.clickUnit("Hays");
        player.click("Formation");
        player.choose("To the enemy", "Hidden");
        player.shoot("formation");
        player.click("Bring on now");
        CHECK_TEXT(player.unit("Gordon"), "(Gordon), 7");
        player.press("Ctrl+Z");
        CHECK_HOLDS(player.unit("Hays"), "due 14:40");
    }

    void leaderChecksAreOneStep() {
        Game game = gettysburg(0);
        need(append(game, ruling("artillery --gun h-rifle --range 1 --target Cutler --dice 10")));
        nextPhases(game, 7);
        const Player player(game);
        player.press("F5");
        CHECK_TEXT(player.rows("Checks owed"), "☐ Leader checks");
        QVERIFY(player.find<QAbstractButton>("Wadsworth (")->isChecked() &&
                !player.find<QAbstractButton>("Buford")->isChecked());
        player.click("Buford");
        player.shoot("leader-checks");
        player.type("99");
        CHECK_HOLDS(player.result(), "Reynolds is hors de combat");
        const int before = player.game().size();
        player.click("Roll for all");
        QCOMPARE(player.game().size(), before + 2);
        QVERIFY(!player.sees("Checks owed"));
    }

    void aNewGameAsksForItsTitleAndClock() {
        const Player player(emptyGame("republic"));
        player.menu("New Republic game");
        player.fill("Title", "Antietam");
        player.fill("Start", "dawn");
        player.press("Return");
        CHECK_HOLDS(player.labels(), "such as 10:00");
        player.fill("Start", "6 am");
        player.shoot("new-game");
        player.press("Return");
        QTRY_VERIFY(player.game().scenario().title == "Antietam");
        player.menu("Title and clock");
        player.fill("Start", "5:30");
        player.press("Return");
        CHECK_HOLDS(player.moment(), "Turn 1 · 05:30");
    }
};

ADJUTANT_SUITE(UmpiresScenarioTest);

} // namespace adjutant::test

#include "umpires_scenario_test.moc"
