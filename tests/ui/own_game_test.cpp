#include "core/base/files/csv.h"
#include "core/charts/own/table_chart.h"
#include "core/rules/own/samples.h"
#include "core/tables/files/bundle.h"
#include "tests/support/games.h"
#include "tests/support/suite.h"
#include "tests/support/whole_games.h"
#include "tests/ui/player.h"
#include "ui/game/panel.h"
#include "ui/own/rules/sheet_list.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>

namespace adjutant::test {

/// Playing and writing a game of the user's own, in the window.
class OwnGameTest : public QObject {
    Q_OBJECT

    /// Types into a cell of the editor, or chooses from its list.
    static void enter(const Player& player, const QString& list, int row, int column,
                      const QString& text) {
        auto* sheet = player.find<ui::SheetList>(list);
        const int line = row < 0 ? sheet->rowCount() + row : row;
        sheet->setFocus();
        sheet->setCurrentCell(line, column);
        sheet->editItem(sheet->item(line, column));
        QWidget* editor = sheet->indexWidget(sheet->model()->index(line, column));
        if (auto* box = qobject_cast<QComboBox*>(editor)) {
            box->setCurrentText(text);
        } else {
            qobject_cast<QLineEdit*>(editor)->setText(text);
        }
        QTest::keyClick(editor, Qt::Key_Return);
        QTest::qWait(1);
        QCoreApplication::sendPostedEvents();
        ++entries;
    }

    static void fill(const Player& player, const QString& name, const QString& text) {
        player.fill(name, text);
        player.press("Return");
    }

    static void paste(const Player& player, const QString& list, const QString& text) {
        auto* sheet = player.find<ui::SheetList>(list);
        QApplication::clipboard()->setText(text);
        sheet->setFocus();
        sheet->setCurrentCell(sheet->rowCount() - 1, 0);
        player.press("Ctrl+V");
    }

    static void addChart(const Player& player, int kind, const QString& name) {
        player.find<QPushButton>("Add a chart")->menu()->actions().at(kind)->trigger();
        entries += 2;
        fill(player, "Name", name);
    }

    static QString remarkIn(const Player& player, const QString& list, int row) {
        const auto* sheet = player.find<ui::SheetList>(list);
        return sheet->item(row, sheet->columnCount() - 1)->text();
    }

    static void pasteUnits(const Player& player, const QString& text) {
        QApplication::clipboard()->setText(text);
        player.click("Paste units");
    }

    /// The actions that Player does not count.
    static inline int entries = 0;

private Q_SLOTS:

    void oneChainIsOneCard() {
        const Player player(caseGame("volley"));
        player.clickUnit("Grenadiers");
        player.clickUnit("Militia");
        player.click("Close range");
        CHECK_HOLDS(player.find("What may follow")->accessibleDescription(),
                    "Shooting  ▸  Save  ▸  Break test");
        CHECK_HOLDS(player.find("What may follow")->accessibleDescription(),
                    "Militia: order · steady 61% · wavering 18% · routed 21%");
        CHECK_HOLDS(player.labels(), "Roll 4 dice. How many show 3 or more?");
        player.shoot("shooting");
        player.die(3);
        CHECK_HOLDS(player.labels(), "Save: Militia. Roll 3 dice. How many show 4 or less?");
        player.shoot("save");
        player.type("234");
        player.shoot("chain");
        CHECK_HOLDS(player.result(), "Militia takes 2 hits, is shaken and wavering");
        CHECK_TEXT(player.unit("Militia"),
                   "Militia, shots 2, save 5+, stamina 2, hits 3, shaken, wavering");
        QCOMPARE(player.rows("Turn history").count("Grenadiers → Militia"), 1);
        player.press("Ctrl+Z");
        player.type("66");
        CHECK_TEXT(player.unit("Militia"), "Militia, shots 2, save 5+, stamina 2, hits 3, shaken");
        // The panel is back at the start of the chain, and a stray die logs nothing.
        const int before = player.game().size();
        player.type("1");
        QCOMPARE(player.game().size(), before);
        QVERIFY(player.sees("Close range"));
    }

    void aLossIsSharedOnTheCard() {
        const Player player(caseGame("river-line"));
        player.open("Combat");
        for (const char* unit : {"1st Tank", "5th Rifle", "Bridge Guard"}) {
            player.clickUnit(unit);
        }
        player.click("Town");
        player.shoot("odds-table");
        player.die(2);
        player.click("1 step off 5th Rifle");
        player.shoot("shared");
        CHECK_HOLDS(player.unit("5th Rifle"), "steps 1");
        CHECK_HOLDS(player.unit("1st Tank"), "steps 2");
    }

    void aUnitsCardHasItsStats() {
        const Player player(caseGame("brigade-fire"));
        player.rightClickUnit("Oak Brigade");
        player.shoot("own-unit-card");
        player.click("Disordered");
        player.choose("Quality", "Veteran");
        player.click("Keep");
        CHECK_TEXT(statsOf(player.game(), "Oak Brigade"), "Veteran; stands 6, disordered");
    }

    void eachSampleFitsALaptop() {
        for (const own::SampleGame& sample : own::sampleGames()) {
            const Player player(sample.game());
            for (const auto& chart : player.game().charts()->ownCharts) {
                player.open(asText(chart->facts().title));
                player.shoot(asText(sample.id + "-" + chart->id().text));
                QVERIFY2(
                    !qobject_cast<ui::Panel*>(player.find("Result")->parentWidget())->overflows(),
                    chart->id().text.c_str());
            }
            player.press("Ctrl+Shift+E");
            player.shoot(asText(sample.id + "-rules"));
            QVERIFY(!player.sees("Things to check"));
        }
    }

    void aGameOfShipsIsWrittenInTheWindow() {
        entries = 0;
        const Player player(emptyGame("own"));
        pasteUnits(
            player,
            "Side\tName\tGuns\tHull\tCrew\nBritain\tLion\t4\t6\tCrack\nFrance\tAigle\t5\t3\tGreen");
        CHECK_HOLDS(player.labels(), "Taken from the columns: Guns, Hull and Crew");
        enter(player, "Stats", -1, 0, "Lost");
        enter(player, "Stats", 3, 5, "Hull = 0");
        enter(player, "Stats", -1, 0, "On fire");
        enter(player, "Stats", 4, 1, "A marker");
        CHECK_TEXT(remarkIn(player, "Stats", 3), "✓ strike a unit out when Hull = 0");
        player.choose("Strength", "Hull");
        player.shoot("rules-stats");
        addChart(player, 1, "Blaze");
        fill(player, "Who must roll", "On fire");
        enter(player, "The table", 1, 1, "Unit loses 1 hull");
        enter(player, "The table", 2, 1, "Burns on");
        enter(player, "The table", 3, 1, "Unit is no longer on fire");
        addChart(player, 3, "Broadside");
        fill(player, "Dice", "Guns d6 at 5+");
        enter(player, "The table", 2, 1, "Target looses that many hull; if 6s > 1: is on fire");
        CHECK_HOLDS(remarkIn(player, "Results", 0), "Did you mean loses?");
        player.shoot("rules-near-miss");
        auto* results = player.find<ui::SheetList>("Results");
        QTest::mouseClick(results->viewport(), Qt::LeftButton, {},
                          results->visualItemRect(results->item(0, 2)).center());
        paste(player, "Modifiers", "Crack crew\t+1\t\tCrack\nRaking\tx2\tdice");
        CHECK_TEXT(remarkIn(player, "Results", 0),
                   "✓ take that many Hull off the target; if 6s > 1, mark the target On fire");
        CHECK_TEXT(remarkIn(player, "Modifiers", 1),
                   "✓ multiply the number of dice by 2, when ticked");
        player.shoot("rules-chart");
        player.click("Done");
        player.click("Import");
        qInfo("The game of ships took %d actions", player.actions() + entries);

        player.open("Broadside");
        player.clickUnit("Lion");
        player.clickUnit("Aigle");
        CHECK_HOLDS(player.labels(), "Roll 4 dice. How many show 4 or more?");
        player.die(2);
        CHECK_HOLDS(player.result(), "how many of the 4 dice show 6");
        player.fill("Dice that show 6", "2");
        player.press("Return");
        player.type(" ");
        CHECK_HOLDS(player.result(), "Aigle loses 2 hull and is on fire");
        CHECK_HOLDS(player.rows("Checks owed"), "Blaze: Aigle");
    }

    void aTablesCodesAreListedForTheirMeanings() {
        entries = 0;
        const Player player(emptyGame("own"));
        pasteUnits(player, "Side,Name,Firepower,Men\nRed,Alpha,6,8\nRed,Bravo,4,8\nBlue,Post,2,5");
        enter(player, "Stats", -1, 0, "Pinned");
        enter(player, "Stats", 2, 1, "A marker");
        enter(player, "Stats", 2, 6, "The turn");
        QApplication::clipboard()->setText(
            "2d6\t2\t6\t10\n2-4\tP\tK1 P\tK2 P\n5-8\t-\tP\tK1 P\n9-12\t-\t-\t");
        player.find<QPushButton>("Add a chart")->menu()->actions().at(0)->trigger();
        entries += 2;
        player.fill("Name", "Fire");
        player.choose("Columns", "At least");
        player.click("Add the chart");
        player.choose("Who takes part", "Several against one");
        fill(player, "Columns given by", "Firepower");
        CHECK_HOLDS(player.rows("Results"), "K#");
        CHECK_TEXT(remarkIn(player, "Results", 1), "show it as it is");
        enter(player, "Results", 0, 1, "Target loses # men");
        enter(player, "Results", 1, 1, "Target is pinned");
        paste(player, "Modifiers", "In a building\t1L\nFirer pinned\tx1/2\tstrength\tPinned");
        player.shoot("rules-codes");
        player.click("Done");
        player.click("Import");
        qInfo("The game of squads took %d actions", player.actions() + entries);

        player.open("Fire");
        for (const char* unit : {"Alpha", "Bravo", "Post"}) {
            player.clickUnit(unit);
        }
        player.type("66");
        CHECK_HOLDS(player.labels(), "what does the sheet say?");
        player.type("K1");
        player.press("Return");
        CHECK_HOLDS(player.result(), "Post loses 1 m");
        CHECK_HOLDS(player.unit("Post"), "men 4");
    }

    void aPastedKeyGoesByItsCodesAndABlockWhereItIsPut() {
        const Player player(
            writtenGame({{"charts.csv", "chart,dice,rows,columns\nfire,d6,roll,choice"},
                         {"fire.csv", "d6,A,B\n1-3,AR,AR\n4-6,DR,DR"}},
                        "Side,Name\nRed,A"));
        player.press("Ctrl+Shift+E");
        player.clickRow("Pages", "Fire");
        const auto pasteAt = [&](const QString& list, int place, const QString& text) {
            auto* sheet = player.find<ui::SheetList>(list);
            QApplication::clipboard()->setText(text);
            sheet->setFocus();
            sheet->setCurrentCell(place, place);
            sheet->editItem(sheet->currentItem());
            player.press("Ctrl+V");
        };
        pasteAt("Results", 0, "DR\tThey run\nAR\tWe run\n");
        pasteAt("The table", 1, "AR\tDR\nDR\tAR\n");
        player.click("Done");
        const Pack& pack = player.game().charts()->pack;
        CHECK_TEXT(csvOf(pack.tables.at("fire")), "d6,A,B\n1-3,AR,DR\n4-6,DR,AR\n");
        CHECK_HOLDS(csvOf(pack.tables.at("results")), "DR,They run,fire\nAR,We run,fire\n");
    }

    void aNewNameIsCarriedIntoTheResults() {
        const Player player(writtenGame(
            {{"stats.csv", "stat\nMen"},
             {"charts.csv",
              "chart,label,dice,rows\nfire,Fire,Men d6 at 4+,roll\nnerve,Nerve,d6,roll"},
             {"fire.csv",
              "Hits,Result\n0,Lost its nerve\n1+,Target loses a man and rolls on Nerve"},
             {"nerve.csv", "d6,Result\n1-6,Holds"}},
            "Side,Name,Men\nRed,A,0"));
        player.press("Ctrl+Shift+E");
        player.clickRow("Pages", "Nerve");
        fill(player, "Name", "Morale");
        player.clickRow("Pages", "What units have");
        enter(player, "Stats", 0, 0, "Figures");
        player.click("Done");
        const Pack& pack = player.game().charts()->pack;
        CHECK_TEXT(
            csvOf(pack.tables.at("fire")),
            "Hits,Result\n0,Lost its nerve\n1+,Target loses a Figures and rolls on Morale\n");
        CHECK_TEXT(pack.find({"charts", "fire", "dice"})->text, "Figures d6 at 4+");
    }

    void aStatThatUnitsHaveGoesOnlyWhenAsked() {
        const Player player(
            writtenGame({{"stats.csv", "stat\nMen\nGuns"}}, "Side,Name,Men,Guns\nRed,A,3,1"));
        player.press("Ctrl+Shift+E");
        player.clickRow("Pages", "What units have");
        auto* stats = player.find<ui::SheetList>("Stats");
        stats->setCurrentCell(1, 0);
        stats->actions().front()->trigger();
        player.answerNext("Cancel");
        player.click("Done");
        QCOMPARE(player.game().size(), 0);
        player.answerNext("Go on");
        player.click("Done");
        CHECK_TEXT(statsOf(player.game(), "A"), "men 3");
    }

    void aFriendsFileIsOfferedAsAGame() {
        const Path file = freshFolder() / "volley.adjcharts";
        need(writeFile(file,
                       bundleText({"own", "Volley", toFiles(caseGame("volley").charts()->pack)})));
        const auto startsIt = [](const Player& player) {
            QCoreApplication::processEvents();
            CHECK_HOLDS(player.labels(), "holds the rules of Volley, with 3 charts");
            player.click("Start a game of it");
            CHECK_TEXT(player.game().charts()->info.title, "Volley");
        };
        const Player player(emptyGame("republic"));
        player.window().openGame(file);
        startsIt(player);
        startsIt(Player(ui::MainWindow::start(asText(textOf(file)))));
    }
};

ADJUTANT_SUITE(OwnGameTest);

} // namespace adjutant::test

#include "own_game_test.moc"
