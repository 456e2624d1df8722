#include "core/rules/republic/play/board.h"
#include "tests/ui/player.h"

#include <QtWidgets>

namespace adjutant::test {

class UmpireTest : public QObject {
    Q_OBJECT

    static void next(const Player& player, int phases) {
        while (phases-- > 0) {
            player.press("F5");
        }
    }

    static void shootTexas(const Player& player) {
        player.open("Artillery");
        player.clickUnit("Battery A");
        player.clickUnit("Texas");
        player.clickInches(7);
        player.die(5);
    }

    static void entryMenu(const Player& player, const QString& entry, const QString& item) {
        player.clickRow("Turn history", entry);
        Q_EMIT player.find("Turn history")->customContextMenuRequested({});
        player.menu(item);
    }

private Q_SLOTS:

    void aUnitIsPickedFromItsListOrByLetters() {
        const Player player(rosterGame());
        auto* field = player.find<QLineEdit>("Target");
        player.click("Target");
        player.clickRow("Names for Target", "Texas");
        CHECK_TEXT(field->text(), "Texas");
        QVERIFY(!player.sees("Names for"));
        QCOMPARE(QApplication::focusWidget(), player.find("Die"));

        player.pickUnit("Target", "nobody");
        player.press("Tab");
        CHECK_HOLDS(player.rows("Names for"), "No name has these letters");
        player.press("Esc");
        CHECK_TEXT(field->text(), "Texas");

        player.fill("Target", "EOR");
        player.press("Tab");
        CHECK_TEXT(field->text(), "Georgia");
        QCOMPARE(QApplication::focusWidget(), player.find("Range in inches"));
        player.fill("Target", "tex");
        player.press("Shift+Tab");
        CHECK_TEXT(field->text(), "Texas");

        field->setFocus();
        for (const char* key : {"Down", "Down", "Return"}) {
            player.press(key);
        }
        CHECK_TEXT(field->text(), "Georgia");
        player.click("Target");
        player.clickRow("Names for Target", "(none)");
        CHECK_TEXT(field->text(), "");
    }

    void aTypedTargetCountsForTheDieClickedNext() {
        const Player player(rosterGame());
        player.pickUnit("Battery", "bat");
        player.pickUnit("Target", "tex");
        const QWidget* five = player.find("Die: 5");
        for (const char* doubtful : {"e", "nobody"}) {
            player.clickInches(7);
            player.fill("Target", doubtful);
            QTest::mouseClick(player.window().windowHandle(), Qt::LeftButton, {},
                              five->mapTo(&player.window(), five->rect().center()));
            QCOMPARE(player.game().size(), 0);
            QVERIFY(!player.sees("Names for"));
        }
        player.clickInches(7);
        player.fill("Target", "geo");
        player.die(5);
        QCOMPARE(player.game().size(), 1);
        CHECK_HOLDS(player.rows("Turn history"), "on Georgia");
    }

    void aDoubleClickedNameLeavesTheRangeBeneathItAlone() {
        const Player player(rosterGame());
        player.pickUnit("Battery", "bat");
        player.clickInches(7);
        const QWidget* ruler = player.find("Range");
        player.click("Target");
        const auto* list = player.find<QListView>("Names for Target");
        const QPoint over(8, list->viewport()->mapFromGlobal(ruler->mapToGlobal(QPoint(0, 4))).y());
        QVERIFY(list->indexAt(over).isValid());
        player.doubleClick(list->viewport(), over);
        player.die(5);
        CHECK_HOLDS(player.rows("Turn history"), "7\"");
    }

    void aDoubleClickRollsOrLogsOnce() {
        const Player player(rosterGame());
        player.clickInches(7);
        player.doubleClick(player.find("Roll"));
        QCOMPARE(player.game().size(), 1);
        player.open("Move");
        player.clickUnit("Iron");
        player.doubleClick(player.find("Log"));
        QCOMPARE(player.game().size(), 2);
    }

    void aHalfTypedNameEndsWithThePhase() {
        const Player player(rosterGame());
        next(player, 1);
        player.open("Artillery");
        player.fill("Target", "geo");
        next(player, 1);
        CHECK_TEXT(player.find<QLineEdit>("Target")->text(), "");
    }

    // The game of tests/app/cli_test.cpp, where each result is worked out.
    void aScriptedTwoTurnGame() {
        const Player player(rosterGame());
        next(player, 1);
        player.pickUnit("Unit", "iro");
        player.die(5);
        player.open("Move");
        player.clickUnit("Iron");
        player.click("Assault move");
        player.click("Log");
        next(player, 1);
        player.pickUnit("Battery", "bat");
        player.pickUnit("Target", "tex");
        player.clickUnit("Georgia", Qt::ShiftModifier);
        player.fill("Range in inches", "10,5");
        player.click("Joint battery");
        player.die(10);
        player.shoot("artillery-units");
        next(player, 1);
        player.clickUnit("Iron");
        player.clickUnit("Texas");
        player.type("73");
        player.shoot("assault-units");
        next(player, 1);
        CHECK_HOLDS(player.labels(), "Moved on with checks owed: Breakthrough");
        CHECK_HOLDS(player.rows("Turn history"), "Iron takes 1M of fatigue and is unformed");
        CHECK_HOLDS(player.unit("Texas"), "demoralized, 5P 1");
        player.die(6);
        player.die(6);
        next(player, 4);
        player.clickRow("Checks owed", "Leader checks");

        player.shoot("hors-units");
        player.type("55");
        player.press("F6");
        player.die(8);
        CHECK_HOLDS(player.result().toLower(), "rout");
        next(player, 1);
        player.press("F6");
        player.die(4);
        next(player, 2);
        player.clickUnit("Battery A");
        player.clickUnit("Georgia");
        player.clickInches(4);
        CHECK_HOLDS(player.labels(), "Base 1 of 3");
        player.die(5);
        player.press("F9");
        player.press("F2");
        player.click("Deep target");
        player.shoot("amending");
        player.click("Amend (Space)");
        next(player, 2);
        player.press("Ctrl+G");
        player.type("16");
        player.shoot("player-grid");
        next(player, 5);
        CHECK_HOLDS(player.moment(), "Turn 3 · Union · Command phase");
        CHECK_TEXT(player.rows("Units"),
                   "1st Division · Harlow|River Division · Calloway, lost\nIron, 6|Texas, shaken, "
                   "1\nBattery A, 3|Georgia, rattled, 5");
        QVERIFY(republic::boardOf(player.game()).units()[3].isLost());
        QVERIFY(!player.sees("Checks owed"));
    }

    void theGridTakesTicksAndRollsTheRest() {
        const Player player(rosterGame());
        next(player, 1);
        player.press("Ctrl+G");
        const auto* table = player.find<QTableWidget>("Units to test");
        QTest::mouseClick(table->viewport(), Qt::LeftButton, {},
                          table->visualItemRect(table->item(0, 2)).center());
        player.type("2");
        CHECK_HOLDS(player.rows("Turn history"), "Die 2, Energetic leader within 2\" +2: 4");
        player.click("Roll for all the rest");
        QCOMPARE(player.game().size(), 3);
        CHECK_HOLDS(player.rows("Turn history"), "Battery A");
    }

    void anEntryShowsTheUnitsAsTheyStoodAndAUnitItsStory() {
        const Player player(rosterGame());
        shootTexas(player);
        player.die(2);
        player.open("Rally");
        player.pickUnit("Unit", "iron");
        player.die(5);
        CHECK_HOLDS(player.unit("Texas"), "shaken");
        player.clickRow("Turn history", "2 morale hits");
        CHECK_HOLDS(player.unit("Texas"), "rattled");
        player.rightClickUnit("Iron");
        player.click("Its story");
        CHECK_LACKS(player.rows("Turn history"), "Texas");
        CHECK_HOLDS(player.unit("Texas"), "shaken");
    }

    void theUmpireCorrectsADieOverrulesAndVoids() {
        const Player player(rosterGame());
        shootTexas(player);
        entryMenu(player, "→ Texas", "Amend");
        player.type("0 ");
        CHECK_HOLDS(player.unit("Texas"), "shaken, 4");
        entryMenu(player, "→ Texas", "Overrule");
        player.fill("Result instead", "1M 1B");
        player.click("Overrule");
        CHECK_HOLDS(player.labels(), "Give a reason");
        player.fill("Reason", "a ricochet");
        player.click("Overrule");
        CHECK_HOLDS(player.unit("Texas"), "unformed, 3");
        entryMenu(player, "→ Texas", "Resolve again");
        CHECK_HOLDS(player.unit("Texas"), "shaken, 4");
    }

    void unitsArePastedWithAPreviewAddedAndEdited() {
        const Player player(emptyGame("republic"));
        QApplication::clipboard()->setText(
            "Side\tName\tKind\tGrade\tBases\nUnion\t<b>1st</b>\tInfantry\tRaw\t4\n");
        player.menu("Paste from a spreadsheet");
        CHECK_HOLDS(player.rows("Faults"), "Line 2");
        player.click("Cancel");
        QApplication::clipboard()->setText(
            QApplication::clipboard()->text().replace("Raw", "Green"));
        player.menu("Paste from a spreadsheet");
        CHECK_HOLDS(player.rows("Units read"), "<b>1st</b>");
        player.shoot("import-units");
        QCOMPARE(player.game().size(), 0);
        player.click("Import");
        player.press("Ctrl+U");
        player.fill("Name", "Late Brigade");
        player.shoot("add-unit");
        player.press("Return");
        player.rightClickUnit("<b>1st</b>");
        player.fill("Bases", "2");
        player.press("Return");
        player.open("Rally");
        player.clickUnit("<b>1st</b>");
        player.die(5);
        CHECK_HOLDS(player.rows("Units"), "<b>1st</b>, 2|\nLate Brigade, 4");
        for (const QLabel* label : player.window().findChildren<QLabel*>()) {
            QVERIFY(!label->text().contains("<b>1st") || label->textFormat() == Qt::PlainText);
        }
    }

    void thePreviewTellsWhatWasGuessedAndOffersAnotherEncoding() {
        const Player player(emptyGame("republic"));
        const Path file = freshFolder() / "polish.csv";
        need(writeFile(file, "side,division,name,kind,grade,bases\nUnion,I,Krzy\xBF"
                             "anowski,infantry,green,4\nUnion,,Iron,infantry,green,4\n"));
        player.drop(file);
        player.choose("Encoding", "As detected");
        CHECK_HOLDS(player.rows("Notices"), "which is a guess");
        CHECK_HOLDS(player.rows("Notices"), "Line 3: the division is empty");
        player.shoot("import-notices");
        player.choose("Encoding", "Central European");
        CHECK_HOLDS(player.rows("Units read"), "Krzyżanowski");
        player.click("Import");
        CHECK_HOLDS(player.rows("Units"), "Krzyżanowski");
    }

    void aDroppedFileIsPreviewed() {
        const Player player(emptyGame("republic"));
        player.drop(dataFile("roster.csv"));
        CHECK_HOLDS(player.labels(), "6 units read");
    }

    void afterAnUndoTheGridAsksForTheSameUnitAgain() {
        const Player player(rosterGame());
        next(player, 1);
        player.press("Ctrl+G");
        player.type("2");
        CHECK_HOLDS(player.labels(), "The die for Battery A");
        player.press("Ctrl+Z");
        CHECK_HOLDS(player.labels(), "The die for Iron");
    }

    void aPanelForgetsItsUnitsAndTicksWhenTheyAreSpent() {
        const Player player(rosterGame());
        player.open("Move");
        player.clickUnit("Iron");
        player.click("Assault move");
        player.click("Log");
        player.clickUnit("Georgia");
        QVERIFY(!player.find<QAbstractButton>("Assault move")->isChecked());
        shootTexas(player);
        next(player, 6);
        CHECK_TEXT(player.find<QLineEdit>("Battery")->text(), "");
        CHECK_TEXT(player.find<QLineEdit>("Target")->text(), "");
    }

    void tabTakesATypedNameAndALetterFindsAControl() {
        const Player player(rosterGame());
        player.open("Artillery");
        player.type("bbat");
        player.press("Tab");
        CHECK_TEXT(player.find<QLineEdit>("Battery")->text(), "Battery A");
        player.press("Return");
        player.type("r7");
        player.press("Return");
        player.type("d ");
        player.press("Return");
        player.type("9");
        CHECK_HOLDS(player.rows("Turn history"), "Battery A fires at 7");
        CHECK_HOLDS(player.result(), "Deep target");
    }
};

ADJUTANT_SUITE(UmpireTest);

} // namespace adjutant::test

#include "umpire_test.moc"
