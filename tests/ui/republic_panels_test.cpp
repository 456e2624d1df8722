#include "tests/ui/player.h"
#include "ui/widgets/big_button.h"
#include "ui/widgets/results/chart_grid.h"
#include "ui/window/history/history_model.h"

#include <QtWidgets>

namespace adjutant::test {

class RepublicPanelsTest : public QObject {
    Q_OBJECT

    static void aim(const Player& player) {
        player.click("Gun: M Rifle");
        player.clickInches(7);
        player.click("Deep target");
    }

private Q_SLOTS:

    void theGuidesShotDriftsToThreeHitsAndIsInTheHistory() {
        const Player player(emptyGame("republic"));

        aim(player);
        CHECK_TEXT(player.find<ui::BigButton>("Die: 9")->subCaption(), "3M");
        CHECK_TEXT(player.find<ui::BigButton>("Die: 10")->subCaption(), "3M 1B");
        player.shoot("artillery-ready");
        player.die(9);
        CHECK_HOLDS(player.result(), "3 morale hits");
        const auto* grid = player.find<ui::ChartGrid>("Artillery table");
        QVERIFY(grid->markAt({"artillery", "m-rifle", "8"}) == Mark::Start &&
                grid->markAt({"artillery", "m-rifle", "4"}) == Mark::Shift &&
                grid->markAt({"artillery", "m-rifle", "2"}) == Mark::Final);
        CHECK_HOLDS(player.rows("Turn history"), "M Rifle fires at 7\": 3 morale hits");
        CHECK_HOLDS(player.rows("Turn history"), "Drift on 9");
        QCOMPARE(need(Session::open(player.window().document().session().path())).game().size(), 1);
    }

    void modifiersStayForARepeatShotAndGoWithTheFirer() {
        const Player player(emptyGame("republic"));
        aim(player);
        player.die(5);
        player.die(9);
        CHECK_HOLDS(player.result(), "3 morale hits");
        player.clickCell("Artillery table", {"artillery", "h-rifle", "8"});
        QVERIFY(!player.find<ui::BigButton>("Deep target")->isChecked());
        player.die(9);
        CHECK_HOLDS(player.rows("Turn history"), "H Rifle fires at 8\": 2 morale hits");
    }

    void everyPanelResolvesIntoTheHistory_data() {
        QTest::addColumn<QString>("chart");
        QTest::addColumn<QStringList>("clicks");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* chart, const QStringList& clicks, const char* expected) {
            QTest::newRow(chart) << QString(chart) << clicks << QString(expected);
        };
        row("Maneuver", {"Grade: Green", "Morale: Unformed", "Energetic leader", "Die: 2"},
            "pull back or advance");
        row("Skirmish attack", {"Skirmisher: Trained", "Die: 8"}, "1 morale hit");
        row("Skirmish block", {"Skirmisher: Trained", "Die: 5"}, "blocked");
        row("Movement", {"Mover: Horse", "Assault move", "Log"}, "up to 26\"");
        row("Hors de combat",
            {"Each base hit on brigades within 4\" +1: more",
             "Each base hit on brigades within 4\" +1: more", "Die: 6", "Die: 6"},
            "hors de combat");
        row("Assault", {"Defender grade: Green", "Attacker: Uphill", "Die: 6", "Die: 3"},
            "takes 1M 2P 1B");
        row("Unit panic", {"Grade: Veteran", "Panic hits: 2P", "Log"}, "ithdraw 8\"");
        row("Division panic", {"Grade: Average", "Die: 4"}, "retreat");
        row("Rally", {"Grade: Average", "Morale: Rattled", "Die: 5"}, "unformed");
    }

    void everyPanelResolvesIntoTheHistory() {
        QFETCH(const QString, chart);
        QFETCH(const QStringList, clicks);
        QFETCH(const QString, expected);
        const Player player(emptyGame("republic"));
        player.menu(chart);
        for (const QString& name : clicks) {
            player.click(name);
        }

        QCOMPARE(player.game().size(), 1);
        CHECK_HOLDS(player.result().toLower(), expected.toLower());
        CHECK_HOLDS(player.rows("Turn history").section('\n', 2, 2), expected);
    }

    void anAssaultGoesRoundByRoundAndCanBeLeft() {
        const Player player(emptyGame("republic"));
        player.open("Assault");
        player.type("54");
        CHECK_HOLDS(player.result(), "The fight goes on");
        CHECK_HOLDS(player.result(), "is unformed");
        player.click("Assault: New assault");
        player.type("83");
        player.clickRow("Checks owed", "Round 2");
        // The defender's hit makes 6 against 4 a difference of 3.
        player.type("64");
        CHECK_HOLDS(player.rows("Turn history"), "round 2: the defender panics");
    }

    void everythingWorksFromTheKeyboard() {
        const Player player(emptyGame("republic"));
        player.open("Artillery");
        const auto tabTo = [&](const QString& name) {
            for (int tab = 0; tab < 60 && !player.find(name)->hasFocus(); ++tab) {
                player.press("Tab");
            }
            QVERIFY2(player.find(name)->hasFocus(), qPrintable(name));
        };
        tabTo("Gun");
        player.press("Right");
        tabTo("Range in inches");
        player.type("7");
        tabTo("Deep target");
        player.press("Space");
        QCOMPARE(player.game().size(), 0);
        player.press("Return");
        player.type("0");
        QCOMPARE(player.game().size(), 1);
        CHECK_HOLDS(player.result(), "3M 1B");
        player.type("1");
        QCOMPARE(player.game().size(), 2);
        player.press("Space");
        QCOMPARE(player.game().size(), 3);
    }

    void aShotOutOfRangeIsRefused() {
        const Player player(emptyGame("republic"));
        player.click("Gun: L Sb");
        player.clickInches(20);
        player.die(5);
        player.type("5 ");
        CHECK_HOLDS(player.result(), "out of range");
        QCOMPARE(player.game().size(), 0);
    }

    void theHistoryTakesNotesFiltersAndStrikesThrough() {
        const Player player(emptyGame("republic"));
        aim(player);
        player.die(9);
        player.press("F5");
        player.press("F4");
        player.type("Smoke on the ridge");
        player.press("Return");
        CHECK_HOLDS(player.rows("Turn history"), "Turn 1 · Union · Maneuver");
        player.press("Ctrl+Z");
        player.fill("Filter the history", "smoke");
        CHECK_LACKS(player.rows("Turn history"), "M Rifle");
        const QAbstractItemModel& model = *player.find<QAbstractItemView>("Turn history")->model();
        QVERIFY(model.index(0, 0, model.index(0, 0)).data(ui::HistoryModel::StruckRole).toBool());
        player.press("F8");
        QVERIFY(!model.index(0, 0, model.index(0, 0)).data(ui::HistoryModel::StruckRole).toBool());
        player.fill("Filter the history", "");
        player.choose("Filter by chart", "Artillery");
        CHECK_LACKS(player.rows("Turn history"), "Smoke");
        player.clickRow("Turn history", "M Rifle");
        player.press("Ctrl+C");
        CHECK_HOLDS(QApplication::clipboard()->text(),
                    "1. M Rifle fires at 7\": 3 morale hits (3M) [die 9");
    }
};

ADJUTANT_SUITE(RepublicPanelsTest);

} // namespace adjutant::test

#include "republic_panels_test.moc"
