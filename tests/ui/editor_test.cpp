#include "core/tables/files/bundle.h"
#include "tests/ui/player.h"
#include "ui/editor/chart_editor.h"
#include "ui/editor/table_editor.h"
#include "ui/widgets/results/chart_grid.h"

#include <QtWidgets>

namespace adjutant::test {

class EditorTest : public QObject {
    Q_OBJECT

    static void goTo(const Player& player, const QString& table, int row, int column) {
        player.clickRow("Tables", table);
        auto* editor = player.find<ui::TableEditor>("Table being edited");
        QTest::mouseClick(editor->viewport(), Qt::LeftButton, {},
                          editor->visualItemRect(editor->item(row, column)).center());
    }

    static void enter(const Player& player, const QString& table, int row, int column,
                      const QString& text) {
        goTo(player, table, row, column);
        player.type(text);
        player.press("Return");
    }

    static void paste(const Player& player, const QString& table, int row, int column,
                      const QString& block) {
        goTo(player, table, row, column);
        QApplication::clipboard()->setText(block);
        player.press("Ctrl+V");
    }

    static void add(const Player& player, const QString& what, const QString& name) {
        player.menu("Add a " + what);
        player.type(name);
        player.press("Return");
    }

    /// A new grade, range column, skirmisher and modifier; one grade renamed and one removed.
    static void enterHouseRules(const Player& player) {
        player.press("Ctrl+E");
        goTo(player, "Grades", 1, 0);
        add(player, "row", "Zouave");
        paste(player, "Grades", 2, 1, "2\t3\t9");
        enter(player, "Grades", 5, 0, "Raw");
        goTo(player, "Grades", 6, 0);
        player.menu("Remove the row");
        paste(player, "Maneuver", 1, 2, "1\n5\n7\n9");
        paste(player, "Panic", 2, 1, "W\tfall\trout\trout\t9\trout");
        paste(player, "Rally", 2, 1, "10\t8\t6\t4\t0");
        goTo(player, "Artillery", 0, 5);
        add(player, "column", "6");
        enter(player, "Artillery", 2, 6, "2m1b");
        goTo(player, "Skirmish", 1, 0);
        add(player, "row", "Scouts");
        paste(player, "Skirmish", 2, 1, "1\t3\t2");
        goTo(player, "Modifiers", 1, 1);
        add(player, "row", "Smoke");
        enter(player, "Modifiers", 2, 3, "-1");
        enter(player, "Settings", 9, 1, "3");
        player.shoot("editor");
        player.click("Save");
    }

private Q_SLOTS:

    void aPackOfAnotherShapeIsEnteredAndEveryChartPlaysOnIt() {
        const Player player(emptyGame("republic"));
        enterHouseRules(player);
        CHECK_HOLDS(player.rows("Turn history"), "Charts changed: My charts");
        const auto play = [&](const QString& keys, const QStringList& clicks) {
            player.press(keys);
            for (const QString& name : clicks) {
                player.click(name);
            }
            return player.result().toLower();
        };
        player.clickInches(3);
        // 3" is the 4 column, and the smoke shifts right into the new 6.
        CHECK_HOLDS(play("Ctrl+4", {"Gun: M Rifle", "Smoke -1", "Die: 5"}), "(2m 1b)");
        CHECK_HOLDS(play("Ctrl+2", {"Grade: Zouave", "Die: 6"}), "pull back or advance");
        QVERIFY(player.sees("Grade: Raw") && !player.sees("Grade: Untrained"));
        CHECK_HOLDS(play("Ctrl+6", {"Skirmisher: Scouts", "Die: 3"}), "1 morale hit");
        CHECK_LACKS(play("Ctrl+5", {"Skirmisher: Scouts", "Die: 2"}).section('\n', 0, 0), "not");
        CHECK_HOLDS(play("Ctrl+3", {"Change of formation", "Grade: Zouave"}), "up to 8\"");
        CHECK_HOLDS(play("Ctrl+8", {"Die: 3", "Die: 3"}).section('\n', 0, 0), "hors de combat");
        // 5 + 3 against 5 is a difference of 3.
        CHECK_HOLDS(play("Ctrl+7",
                         {"Attacker grade: Zouave", "Defender grade: Average", "Die: 5", "Die: 5"}),
                    "the defender takes 1p");
        CHECK_HOLDS(play("Ctrl+0", {"Grade: Zouave", "Panic hits: 2P"}), "fall back 12\"");
        CHECK_HOLDS(play("Ctrl+9", {"Grade: Zouave", "Die: 8"}), "rout");
        CHECK_HOLDS(
            play("Ctrl+1", {"Grade: Zouave", "Morale: Shaken", "Die: 4"}).section('\n', 0, 0),
            "unformed");

        const Pack entered = player.game().charts()->pack;
        player.menu("New Republic game");
        player.press("Return");
        QTRY_COMPARE(player.game().size(), 0);
        QVERIFY(player.game().charts()->pack == entered);
    }

    void enterWalksEveryStandInToZero() {
        const Player player(emptyGame("eia"));
        const int standIns = player.game().charts()->pack.standIns();
        player.press("Ctrl+E");
        for (int i = 1; i < standIns; ++i) {
            player.press("Return");
        }
        CHECK_HOLDS(player.labels(), "1 stand-in left");
        player.press("Return");
        player.press("Ctrl+Z");
        CHECK_HOLDS(player.labels(), "1 stand-in left");
        player.menu("Confirm the whole table");
        player.click("Save");
        QCOMPARE(player.game().charts()->pack.standIns(), 0);
    }

    void aBadCellIsToldAsItIsTypedAndARowInUseStays() {
        const Player player(rosterGame());
        player.press("Ctrl+E");
        goTo(player, "Reactions", 2, 0);
        player.menu("Remove the row");
        CHECK_HOLDS(player.labels(), "still in use");
        goTo(player, "Grades", 4, 0);
        player.menu("Remove the row");
        CHECK_HOLDS(player.labels(), "Georgia");
        goTo(player, "Artillery", 2, 6);
        player.type("lots");
        CHECK_HOLDS(player.labels(), "artillery, row M Rifle, column 8: cannot read 'lots'");
        player.press("Return");
        player.click("Save");
        QCOMPARE(player.game().size(), 0);
        player.menu("Reset all to built-in");
        QVERIFY(!player.sees("Faults"));
    }

    void aStandInBehindAResultIsCorrectedAndResolvedAgain() {
        const Player player(rosterGame());
        player.pickUnit("Target", "tex");
        player.clickInches(7);
        player.die(5);
        player.click("Values to check");
        CHECK_HOLDS(player.labels(), "Artillery: H Rifle, 8");
        player.fill("Value", "1M");
        player.shoot("correction");
        player.press("Return");
        CHECK_HOLDS(player.unit("Texas"), "unformed");
        CHECK_HOLDS(player.rows("Turn history"), "Entry 1 amended");
        QVERIFY(!player.sees("Values to check"));
    }

    void enterWalksThroughTheValuesBehindAResult() {
        const Player player(emptyGame("republic"));
        player.open("Maneuver");
        player.die(5);
        const int before = player.game().charts()->standIns();
        player.click("Values to check");
        player.shoot("values-to-check");
        player.press("Return");
        player.type("2");
        player.press("Return");
        player.click("Correct");
        QCOMPARE(player.game().charts()->standIns(), before - 2);
    }

    void aGameWithOldStandInsIsOfferedTheNewerValues() {
        const Path file = freshFolder() / "old.adjutant";
        std::filesystem::copy_file(dataFile("contract/files/republic.adjutant"), file);
        const Player player(ui::MainWindow::start(asText(textOf(file))));
        CHECK_HOLDS(player.labels(),
                    "Newer values exist for stand-ins in assault, settings and skirmish");
        player.shoot("newer-values-offer");
        player.click("See the newer values");
        CHECK_HOLDS(player.rows("Differences"), "row cavalry, column hit: 9? → -");
        player.shoot("newer-values");
        player.click("Take them");
        CHECK_LACKS(player.labels(), "Newer values exist");
        player.press("Ctrl+6");
        player.click("Skirmisher: Cavalry");
        CHECK_HOLDS(player.labels(), "Cavalry skirmishers only block");
        player.shoot("skirmish-cavalry");
    }

    void anImportOffersAnotherEncoding() {
        const Player player(emptyGame("republic"));
        const Path file = freshFolder() / "labels.csv";
        need(writeFile(file, "id,label\nh-rifle,Ci\xEA\xBFkie\n"));
        player.press("Ctrl+E");
        qobject_cast<ui::ChartEditor*>(player.front())->importFrom(file);
        CHECK_HOLDS(player.rows("Differences"), "which is a guess");
        player.choose("Encoding", "Central European");
        CHECK_HOLDS(player.rows("Differences"), "→ Ciężkie");
    }

    void anImportShowsWhatDiffers() {
        const Player player(emptyGame("republic"));
        const Path file = freshFolder() / "club.adjcharts";
        need(writeFile(file, bundleText({"republic",
                                         "Club",
                                         {{"settings.csv",
                                           "setting,value\nrevision,012725\nassault-rounds,3"}}})));
        player.press("Ctrl+E");
        qobject_cast<ui::ChartEditor*>(player.front())->importFrom(file);
        CHECK_HOLDS(player.labels(), "27 January 2025");
        CHECK_HOLDS(player.rows("Differences"), "assault-rounds, column value: 10? → 3");
        player.click("Import");
        player.click("Save");
        CHECK_HOLDS(player.labels(), "revision 012725");
    }

    void aChartSetOpenedFromTheDesktopIsOfferedInAGameOfItsRules() {
        const Path file = freshFolder() / "club.adjcharts";
        need(writeFile(
            file,
            bundleText({"eia", "Club", {{"settings.csv", "setting,value\nadmiral-bonus,2"}}})));
        const Player player(ui::MainWindow::start(asText(textOf(file))));
        QTRY_VERIFY(player.sees("Differences"));
        CHECK_HOLDS(player.rows("Differences"), "admiral-bonus, column value: 1 → 2");
        CHECK_TEXT(player.game().rules().id(), "eia");
    }
};

ADJUTANT_SUITE(EditorTest);

} // namespace adjutant::test

#include "editor_test.moc"
