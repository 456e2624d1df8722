#include "tests/ui/jobs.h"
#include "ui/board/army_board.h"
#include "ui/widgets/big_button.h"
#include "ui/widgets/results/chart_grid.h"
#include "ui/window/history/history_model.h"

#include <QAbstractItemModelTester>
#include <QtWidgets>

namespace adjutant::test {

class HandTimeTest : public QObject {
    Q_OBJECT

    static QString toDo(const Player& player) {
        return player.sees("Still to do") ? player.find("Still to do")->accessibleDescription()
                                          : "";
    }

    static int cardsIn(const Player& player) {
        const QAbstractItemModel& model = *player.find<QAbstractItemView>("Turn history")->model();
        return model.rowCount(model.index(0, 0));
    }

    static void fire(const Player& player, const QString& battery, const QString& target, int die) {
        player.clickUnit(battery);
        player.clickUnit(target);
        player.clickInches(7);
        player.die(die);
    }

private Q_SLOTS:

    void eachJobIsQuickByMouseAndPossibleByKeys() {
        for (const Job& job : umpiresJobs()) {
            CHECK_HOLDS(doJob(job, job.byKeys).result, job.result);
            const JobDone done = doJob(job, job.byMouse);
            CHECK_HOLDS(done.result, job.result);
            QVERIFY2(done.actions <= job.mostActions, job.name.c_str());
        }
    }

    void theCardSaysWhatToDoOnTheTable() {
        const Player player(sixtyUnits(1));
        player.press("F5");
        fire(player, "Stewart", "Scales", 4);
        player.clickUnit("Hall's Battery");
        player.clickUnit("Archer");
        player.clickInches(7);
        player.click("Deep target");
        player.die(9);
        player.shoot("artillery");
        CHECK_HOLDS(player.result(), "Archer is demoralized\nArcher 3M Unformed → Demoralized\nPut "
                                     "a black marker on Archer");
        CHECK_TEXT(player.find("Artillery table")->accessibleDescription(),
                   "◀ die 9   ◀ deep target");
        CHECK_TEXT(player.unit("Hall's Battery"), "✓ Hall's Battery, 1");
        player.press("F5");
        for (const char* unit : {"Meredith", "Davis"}) {
            player.clickUnit(unit);
        }
        player.clickUnit("Cutler", Qt::ShiftModifier);
        player.type("75");
        player.shoot("assault");
        CHECK_HOLDS(player.result(),
                    "Davis 2P 1B Rattled 7 → 6 bases\nMeredith, Cutler unhurt\nTake one base off "
                    "Davis and move it back 16\", facing away");
        CHECK_LACKS(player.result() + player.rows("Turn history"), "?");
        player.click("Undo");
        CHECK_TEXT(player.unit("Davis"), "Davis, rattled, 7");
    }

    void theTopBarCountsWhatIsLeftAndLeadsToIt() {
        const Player player(sixtyUnits(1));
        CHECK_TEXT(toDo(player), "30 units yet to roll");
        player.press("F5");
        CHECK_TEXT(toDo(player), "11 batteries yet to fire");
        player.click("Still to do");
        player.click("Still to do");
        CHECK_TEXT(player.find<QLineEdit>("Battery")->text(), "Stewart");
        fire(player, "Stewart", "Scales", 4);
        CHECK_TEXT(toDo(player), "10 batteries yet to fire");
    }

    void aStrayDieLogsNothing() {
        const Player player(sixtyUnits(2));
        const auto isIgnored = [&] {
            const int before = player.game().size();
            player.die(5);
            player.type("5 ");
            return player.game().size() == before;
        };
        fire(player, "Cooper", "Lane", 1);
        player.click("Enfilade");
        player.clickUnit("Calef");
        QVERIFY(isIgnored() && !player.find<QAbstractButton>("Enfilade")->isChecked());
        CHECK_TEXT(player.find<QLineEdit>("Target")->text(), "");
        fire(player, "Calef", "Lane", 1);
        player.press("F5");
        QVERIFY(player.sees("Attacker") && isIgnored());
        player.open("Artillery");
        QVERIFY(isIgnored());
    }

    void aSecondTimeGetsAWarningAndIsPlayed() {
        const Player player(sixtyUnits(0));
        for (const auto& [tab, unit, warning] : {std::tuple("Rally", "Stone", "Stone has rallied"),
                                                 {"Division", "Paul", "2nd Division has tested"}}) {
            player.open(tab);
            player.clickUnit(unit);
            CHECK_LACKS(player.labels(), warning);
            player.die(1);
            player.clickUnit(unit);
            CHECK_HOLDS(player.labels(), warning);
            const int before = player.game().size();
            player.die(1);
            QCOMPARE(player.game().size(), before + 1);
        }
        player.open("Artillery");
        fire(player, "Cooper", "Lane", 1);
        CHECK_HOLDS(player.labels(), "Cooper has fired in this phase");
    }

    void skirmishersFollowFromTheUnitAndAChangeIsRemembered() {
        const Player player(sixtyUnits(2));
        for (const auto& [unit, type] :
             {std::pair("Gamble", "Cavalry"), {"Lockwood", "Untrained"}, {"Paul", "Trained"}}) {
            player.clickUnit(unit);
            CHECK_TEXT(player.find("Skirmisher")->accessibleDescription(), type);
        }
        player.click("Skirmisher: Sharpshooter");
        player.die(5);
        const Player later(need(Session::open(player.window().document().session().path())).game());
        later.clickUnit("Paul");
        CHECK_TEXT(later.find("Skirmisher")->accessibleDescription(), "Sharpshooter");
    }

    void oneThenZeroAreTwoDice() {
        const Player player(emptyGame("republic"));
        player.clickInches(7);
        player.type("10");
        QCOMPARE(player.game().entry(EntryNumber{1}).dice, Dice{{1}});
        QCOMPARE(player.game().entry(EntryNumber{2}).dice, Dice{{10}});
    }

    void hitsAreSharedOnTheCard() {
        const Player player(sixtyUnits(3));
        for (const char* unit : {"Meredith", "Davis"}) {
            player.clickUnit(unit);
        }
        player.clickUnit("Pettigrew", Qt::ShiftModifier);
        player.type("75");
        player.shoot("share-hits");
        player.click("1B to Pettigrew");
        CHECK_TEXT(player.unit("Pettigrew"), "Pettigrew, 8");
        player.click("2P on every unit");
        CHECK_TEXT(player.unit("Davis") + player.unit("Pettigrew"),
                   "Davis, rattled, 2P 7, retreatPettigrew, 2P 8, fallback");
        CHECK_HOLDS(player.result(), "Pettigrew takes 2P 1B");
        CHECK_HOLDS(player.result(), "Davis takes 2P ·");
        QCOMPARE(player.result().count("Pettigrew takes"), 1);
        QCOMPARE(cardsIn(player), 1);
    }

    void aSidesRollsAreOneCardAndOneUndo() {
        const Player player(sixtyUnits(1));
        const int before = player.game().size();
        player.open("Maneuver");
        player.click("Roll for the whole side");
        QCOMPARE(player.game().size(), before + 30);
        QCOMPARE(cardsIn(player), 1);
        CHECK_HOLDS(player.rows("Turn history"), "30 units rolled");
        player.click("Undo");
        CHECK_TEXT(toDo(player), "30 units yet to roll");
    }

    void theHistoryStaysASoundModelAsCardsGrow() {
        const Player player(sixtyUnits(3));
        const QAbstractItemModelTester tester(
            player.find<QAbstractItemView>("Turn history")->model());
        player.clickUnit("Paul");
        player.clickUnit("Thomas");
        player.type("55");
        player.type("82");
        player.press("Ctrl+Z");
        QCOMPARE(cardsIn(player), 1);
        CHECK_HOLDS(player.rows("Turn history"), "round 2");
    }

    void aUnitsCardIsOneClickAway() {
        const Player player(sixtyUnits(0));
        player.rightClickUnit("Davis");
        CHECK_HOLDS(player.labels(), "Green infantry · rattled, 7 bases");
        player.shoot("unit-card");
        player.choose("Morale", "Shaken");
        player.click("Set");
        CHECK_TEXT(player.unit("Davis"), "Davis, shaken, 7");

        // A shot from a phone while the card is open stays.
        player.rightClickUnit("Davis");
        player.click("Hidden");
        need(player.window().document().append(
            ruling("artillery --gun m-rifle --range 2 --target Davis --dice 9")));
        player.click("Set");
        CHECK_HOLDS(stateOf(player.game(), "Davis"), "demoralized, 6 of");
    }

    void theBoardShowsTheWholeArmy() {
        const Player player(sixtyUnits(0));
        const auto* board = player.find<ui::ArmyBoard>("Units");
        const auto inSight = [&] {
            int count = 0;
            for (int column = 0; column < board->lines().columnCount(); ++column) {
                for (int row = 0; row < board->lines().rowCount(); ++row) {
                    const QModelIndex index = board->lines().index(row, column);
                    const ui::BoardLine& line = board->lines().lineAt(index);
                    count += line.unit && !line.isHeading() &&
                                     board->viewport()->rect().contains(board->visualRect(index))
                                 ? 1
                                 : 0;
                }
            }
            return count;
        };
        CHECK_TEXT(player.unit("Wadsworth"), "1st Division · Wadsworth");
        QVERIFY(inSight() >= 40);
        player.resize({1920, 1000});
        QCOMPARE(inSight(), 60);
    }

    void aDieWithNoTargetLogsNothing() {
        const Player player(sixtyUnits(2));
        const int before = player.game().size();
        player.clickUnit("Cutler");
        player.type("9");
        QCOMPARE(player.game().size(), before);
        CHECK_HOLDS(player.result(), "Click an enemy");
    }

    void anAmendmentCarriesNoShotOver() {
        const Player player(sixtyUnits(2));
        player.clickUnit("Hall's Battery");
        player.clickUnit("Archer");
        player.clickInches(7);
        player.die(5);
        player.click("Amend");
        player.click("Cancel");
        const int before = player.game().size();
        player.clickUnit("Davis");
        player.type("9");
        QCOMPARE(player.game().size(), before);
        CHECK_HOLDS(player.result(), "Give the range");
    }

    void theDisplayListsWhoIsHeldBack() {
        const Player player(sixtyUnits(1));
        player.open("Maneuver");
        player.clickUnit("Cutler");
        player.type("1");
        player.click("Roll for the whole side");
        const QString headline = player.result().section('\n', 0, 0);
        CHECK_HOLDS(headline, "held back");
        player.menu("Table display");
        const auto cards = player.window().findChildren<ui::ResultView*>();
        QCOMPARE(std::ranges::count_if(
                     cards,
                     [&](const ui::ResultView* card) { return card->text().startsWith(headline); }),
                 2);
    }
};

ADJUTANT_SUITE(HandTimeTest);

} // namespace adjutant::test

#include "hand_time_test.moc"
#include "ui/widgets/results/result_view.h"
