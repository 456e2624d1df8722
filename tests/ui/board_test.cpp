#include "tests/support/campaigns.h"
#include "tests/ui/jobs.h"
#include "tests/ui/player.h"
#include "ui/board/army_board.h"
#include "ui/display/table_display.h"
#include "ui/eia/forces_board.h"

#include <QtWidgets>

namespace adjutant::test {

class BoardTest : public QObject {
    Q_OBJECT

    static Game meeting() {
        return gameOf("side,corps,division,name,kind,grade,bases,gun,arrives\n"
                      "Union,I Corps,1st,Iron,infantry,veteran,6,,\n"
                      "Union,I Corps,1st,Hall,foot-artillery,veteran,1,m-rifle,\n"
                      "Union,I Corps,1st,Late,infantry,green,3,,2\n"
                      "Union,XI Corps,2nd,Schurz,infantry,green,4,,3\n"
                      "Confederate,,Heth's Division,Henry Heth,leader,,,,\n"
                      "Confederate,,Heth's Division,Archer,infantry,average,4,,\n"
                      "Confederate,,Heth's Division,Davis,infantry,green,5,,\n");
    }

    /// "I Corps=7 1st=7 Iron=6"
    static QString column(const Player& player, int side) {
        const ui::BoardModel& lines = player.find<ui::ArmyBoard>("Units")->lines();
        QStringList shown;
        for (int row = 0; row < lines.rowCount(); ++row) {
            if (const auto& line = lines.lineAt(lines.index(row, side)); !line.text.isEmpty()) {
                shown << line.text + "=" + line.tail;
            }
        }
        return shown.join(", ");
    }

    static void clickArrow(const Player& player, int row, int side) {
        const auto* board = player.find<ui::ArmyBoard>("Units");
        const QRect line = board->visualRect(board->lines().index(row, side));
        QTest::mouseClick(board->viewport(), Qt::LeftButton, {},
                          {line.left() + 5, line.center().y()});
    }

private Q_SLOTS:

    void formationsHaveTotalsAndThoseToComeAreFolded() {
        const Player player(meeting());
        CHECK_TEXT(column(player, 0),
                   "I Corps=7, 1st=7, Iron=6, Hall=1, 1 to come=turn 2, XI Corps=turn 3");
        CHECK_TEXT(column(player, 1), "Heth's Division=9, Archer=4, Davis=5");
        clickArrow(player, 4, 0);
        CHECK_HOLDS(column(player, 0), "1 to come=turn 2, Late=turn 2");
        clickArrow(player, 0, 0);
        clickArrow(player, 0, 1);
        CHECK_TEXT(column(player, 0), "I Corps=7, XI Corps=turn 3");
        CHECK_TEXT(column(player, 1), "Heth's Division=9");
        player.fill("Find a unit", "Dav");
        CHECK_TEXT(column(player, 1), "Heth's Division=, Davis=5");
    }

    void theHistorySaysWhoWasHitAndNoChipMovesARow() {
        const Player player(meeting());
        const auto* board = player.find<ui::ArmyBoard>("Units");
        const QRect last = board->visualRect(board->lines().index(5, 0));
        // At 2 inches a 5 gives 3M.
        QVERIFY(player.window().document().perform(
            ruling("artillery --unit Hall --target Archer --range 2 --dice 5")));
        QVERIFY(player.window().document().perform(ruling("rally --unit Archer --dice 1")));
        QCOMPARE(board->visualRect(board->lines().index(5, 0)), last);
        const QAbstractItemModel& history = *player.find<QTreeView>("Turn history")->model();
        const QModelIndex phase = history.index(0, 0);
        CHECK_TEXT(history.index(0, 0, phase).data().toString(), "Archer fails to rally");
        CHECK_HOLDS(history.index(1, 0, phase).data(Qt::AccessibleDescriptionRole).toString(),
                    "Archer: 3M");
    }

    void savingFireAndThePlayerGridAreOnTheirCharts() {
        const Player player(meeting());
        player.press("F5");
        player.press("F5");
        QVERIFY(player.sees("1 battery yet to fire"));
        player.clickUnit("Hall");
        player.click("Save fire");
        QVERIFY(!player.sees("1 battery yet to fire"));
        CHECK_HOLDS(player.rows("Turn history"), "saves its fire");
        CHECK_HOLDS(player.unit("Hall"), "saved fire");
        QVERIFY(!player.find("Save fire")->isEnabled());
        player.open("Maneuver");
        player.click("Player grid");
        CHECK_HOLDS(player.rows("Units to test"), "Iron");
    }

    void aPowerFolds() {
        const Player player(campaignGame());
        const auto* board = player.find<ui::ForcesBoard>("Armies");
        const QPoint arrow(5, board->visualItemRect(board->topLevelItem(0)).center().y());
        QTest::mouseClick(board->viewport(), Qt::LeftButton, {}, arrow);
        QVERIFY(board->topLevelItem(1)->isHidden());
        QVERIFY(!board->topLevelItem(board->topLevelItemCount() - 1)->isHidden());
        QTest::mouseClick(board->viewport(), Qt::LeftButton, {}, arrow);
        QVERIFY(!board->topLevelItem(1)->isHidden());
    }

    void aBattlesButtonsKeepTheirPlaces() {
        const Player player(campaignGame());
        player.open("Field battle");
        QVERIFY(player.window().document().perform(
            campaignBattle("Napoleon", "Charles", "assault/defend")));
        const auto places = [&] {
            player.resize(player.window().size());
            QList<QPoint> all;
            for (const char* name :
                 {"Show the", "France's losses", "Call a reinforcement", "Ground and armies"}) {
                all << player.find(name)->mapTo(&player.window(), QPoint());
            }
            return all;
        };
        const auto before = places();
        for (int die = 0; die < 6 && player.sees("Die: 6"); ++die) {
            player.die(6 - die % 2 * 3);
            QCOMPARE(player.sees("Die: 6") ? places() : before, before);
        }
    }

    void theTableDisplayPagesThroughALargeArmy() {
        std::string roster = "side,name,kind,grade,bases\nConfederate,Archer,infantry,green,4\n";
        for (int unit = 1; unit <= 60; ++unit) {
            roster += fmt::format("Union,Brigade {},infantry,green,4\n", unit);
        }
        const Player player(gameOf(roster));
        player.menu("Table display");
        auto* display = player.window().findChild<ui::TableDisplay*>();
        const auto* board = display->findChild<ui::ArmyBoard*>();
        QSet<int> seen;
        for (int page = 0; page < 6; ++page) {
            QApplication::processEvents();
            for (int row = 0; row < 60; ++row) {
                seen << (board->viewport()->rect().contains(
                             board->visualRect(board->lines().index(row, 0)).adjusted(0, 0, -2, 0))
                             ? row
                             : 0);
            }
            QVERIFY(QMetaObject::invokeMethod(display->findChild<QTimer*>("pace"), "timeout"));
        }
        QCOMPARE(seen.size(), 60);
        Player::shoot(display, "display-paging");
    }
};

ADJUTANT_SUITE(BoardTest);

} // namespace adjutant::test

#include "board_test.moc"
