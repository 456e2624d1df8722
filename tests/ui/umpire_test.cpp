#include "core/republic/play/board.h"
#include "tests/ui/player.h"
#include "ui/republic/roster_preview.h"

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
        player.press("Ctrl+1");
        player.clickRow("Units", "Battery A");
        player.clickRow("Units", "Texas");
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
        QCOMPARE(QApplication::focusWidget(), player.find("Tandem target unit"));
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
        player.clickInches(7);
        const QWidget* five = player.find("Die: 5");
        for (const char* doubtful : {"nobody", "e"}) {
            player.fill("Target", doubtful);
            QTest::mouseClick(player.window().windowHandle(), Qt::LeftButton, {},
                              five->mapTo(&player.window(), five->rect().center()));
            QCOMPARE(player.game().size(), 0);
            QVERIFY(!player.sees("Names for"));
        }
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

    void aClickedNameFieldKeepsTheKeysFromTheDie() {
        const Player player(rosterGame());
        player.press("Ctrl+7");
        player.fill("Defender", "tex");
        const QWidget* field = player.find("Defender: together with");
        player.click("Defender: together with");
        player.type("5");
        QCOMPARE(QApplication::focusWidget(), field);
        QCOMPARE(player.game().size(), 0);
    }

    void tabGoesOnFromTheLastUnitThatCanJoin() {
        const Player player(rosterGame());
        player.press("Ctrl+7");
        player.pickUnit("Defender", "tex");
        player.find("Defender: together with")->setFocus();
        player.press("Tab");
        const QWidget* following = QApplication::focusWidget();
        player.fill("Defender: together with", "geo");
        player.press("Tab");
        QVERIFY(player.sees("Leave out Georgia"));
        QCOMPARE(QApplication::focusWidget(), following);
    }

    void aModifierIsTickedThoughTheNameTakenMovesIt() {
        const Player player(rosterGame());
        player.press("Ctrl+7");
        player.pickUnit("Attacker", "tex");
        player.fill("Attacker: together with", "geo");
        const auto* uphill = player.find<QAbstractButton>("Attacker: Uphill");
        const QPoint at = uphill->mapTo(&player.window(), uphill->rect().center());
        QTest::mousePress(player.window().windowHandle(), Qt::LeftButton, {}, at);
        QTRY_VERIFY(!uphill->rect().contains(uphill->mapFrom(&player.window(), at)));
        QTest::mouseRelease(player.window().windowHandle(), Qt::LeftButton, {}, at);
        QVERIFY(uphill->isChecked());
    }

    void aDoubleClickRollsOrLogsOnce() {
        const Player player(rosterGame());
        player.clickInches(7);
        player.doubleClick(player.find("Roll"));
        QCOMPARE(player.game().size(), 1);
        player.press("Ctrl+5");
        player.doubleClick(player.find("Log"));
        QCOMPARE(player.game().size(), 2);
    }

    void aHalfTypedNameEndsWithThePhase() {
        const Player player(rosterGame());
        next(player, 1);
        player.press("Ctrl+1");
        player.fill("Target", "geo");
        next(player, 1);
        CHECK_TEXT(player.find<QLineEdit>("Target")->text(), "");
    }

    void onlyUnitsThatCanJoinAreOffered() {
        const Player player(rosterGame());
        player.pickUnit("Battery", "bat");
        player.pickUnit("Target", "tex");
        player.click("Tandem target unit");
        CHECK_TEXT(player.rows("Names for").simplified(), "(none) Iron Georgia");
        player.press("Esc");
        player.press("Ctrl+7");
        player.pickUnit("Defender", "tex");
        player.click("Defender: together with");
        CHECK_TEXT(player.rows("Names for").simplified(), "(none) Georgia");
    }

    // The game of tests/app/cli_test.cpp, where each result is worked out.
    void aScriptedTwoTurnGame() {
        const Player player(rosterGame());
        next(player, 1);
        player.pickUnit("Unit", "iro");
        player.die(5);
        player.press("Ctrl+5");
        player.clickRow("Units", "Iron");
        player.click("Assault move");
        player.click("Log");
        next(player, 1);
        player.pickUnit("Battery", "bat");
        player.pickUnit("Target", "tex");
        player.pickUnit("Tandem target unit", "geo");
        player.fill("Range in inches", "10,5");
        player.click("Joint battery");
        player.die(10);
        player.shoot("artillery-units");
        next(player, 1);
        player.clickRow("Units", "Iron");
        player.clickRow("Units", "Texas");
        player.type("73");
        player.shoot("assault-units");
        next(player, 1);
        CHECK_HOLDS(player.labels(), "Moved on with checks owed: Breakthrough");
        CHECK_HOLDS(player.rows("Turn history"), "Iron takes 1M of fatigue and is unformed");
        CHECK_HOLDS(player.rows("Units"), "Texas|●●●●|1|5");
        player.clickRow("Checks owed", "Rally Texas");
        player.die(6);
        player.press("F6");
        player.die(6);
        next(player, 4);
        player.clickRow("Checks owed", "Calloway");
        player.click("Texas (3B)");
        player.shoot("hors-units");
        player.type("55");
        player.press("F6");
        player.die(8);
        CHECK_HOLDS(player.result().toLower(), "rout");
        next(player, 1);
        player.press("F6");
        player.die(4);
        next(player, 2);
        player.clickRow("Units", "Battery A");
        player.clickRow("Units", "Georgia");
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
        CHECK_HOLDS(player.labels(), "Turn 3 · Union · Command phase");
        for (const char* row :
             {"Iron|····|6|\n", "Battery A|····|3|\n", "Texas|●●●·|1|\n", "Georgia|●●··|5|"}) {
            CHECK_HOLDS(player.rows("Units"), row);
        }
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
        player.press("Ctrl+0");
        player.pickUnit("Unit", "iron");
        player.die(5);
        CHECK_HOLDS(player.rows("Units"), "Texas|●●●·");
        player.clickRow("Turn history", "2 morale hits");
        CHECK_HOLDS(player.rows("Units"), "Texas|●●··");
        player.clickRow("Units", "Iron");
        CHECK_LACKS(player.rows("Turn history"), "Texas");
        CHECK_HOLDS(player.rows("Units"), "Texas|●●●·");
    }

    void theUmpireCorrectsADieOverrulesAndVoids() {
        const Player player(rosterGame());
        shootTexas(player);
        entryMenu(player, "fires on", "Amend");
        player.type("0 ");
        CHECK_HOLDS(player.rows("Units"), "Texas|●●●·|4");
        entryMenu(player, "fires on", "Overrule");
        player.fill("Result instead", "1M 1B");
        player.click("Overrule");
        CHECK_HOLDS(player.labels(), "Give a reason");
        player.fill("Reason", "a ricochet");
        player.click("Overrule");
        CHECK_HOLDS(player.rows("Units"), "Texas|●···|3");
        entryMenu(player, "a ricochet", "Resolve again");
        CHECK_HOLDS(player.rows("Units"), "Texas|●●●·|4");
    }

    void severalUnitsShareAnAssaultsHits() {
        const Player player(rosterGame());
        player.press("Ctrl+7");
        player.pickUnit("Attacker", "iron");
        player.pickUnit("Defender", "tex");
        player.pickUnit("Defender: together with", "geo");
        player.type("73");
        player.clickRow("Checks owed", "Share the hits");
        player.fill("Texas B", "0");
        player.fill("Georgia B", "1");
        player.shoot("share-hits");
        player.click("Confirm");
        CHECK_HOLDS(player.rows("Units"), "Texas|●···|4|2\nGeorgia|●···|4|");
        CHECK_HOLDS(player.result(), "Georgia takes 1M 1B");
        QVERIFY(!player.result().contains("(with Georgia) takes"));
    }

    void unitsArePastedWithAPreviewAddedAndEditedInPlace() {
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
        auto* tree = player.find<QTreeWidget>("Units");
        QTreeWidgetItem* first = tree->topLevelItem(0)->child(0);
        CHECK_HOLDS(first->toolTip(0), "&lt;b&gt;1st");
        tree->setFocus();
        tree->setCurrentItem(first, 2);
        player.press("F2");
        player.type("2");
        player.press("Return");
        CHECK_HOLDS(player.rows("Units"), "<b>1st</b>|····|2|\nLate Brigade|····|4|");
        for (const QLabel* label : player.window().findChildren<QLabel*>()) {
            QVERIFY(!label->text().contains("<b>1st") || label->textFormat() == Qt::PlainText);
        }
    }

    void thePreviewTellsWhatWasGuessedAndOffersAnotherEncoding() {
        const Player player(emptyGame("republic"));
        ui::showRosterPreview(player.window().document(),
                              "side,division,name,kind,grade,bases\nUnion,I,Krzy\xBF"
                              "anowski,infantry,green,4\nUnion,,Iron,infantry,green,4\n",
                              &player.window());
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
        QMimeData files;
        files.setUrls({QUrl::fromLocalFile(asText(textOf(dataFile("roster.csv"))))});
        QDragEnterEvent enter({5, 5}, Qt::CopyAction, &files, Qt::LeftButton, {});
        QDropEvent drop({5, 5}, Qt::CopyAction, &files, Qt::LeftButton, {});
        QApplication::sendEvent(&player.window(), &enter);
        QApplication::sendEvent(&player.window(), &drop);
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
        player.press("Ctrl+5");
        player.clickRow("Units", "Iron");
        player.click("Assault move");
        player.click("Log");
        player.clickRow("Units", "Georgia");
        QVERIFY(!player.find<QAbstractButton>("Assault move")->isChecked());
        shootTexas(player);
        next(player, 6);
        CHECK_TEXT(player.find<QLineEdit>("Battery")->text(), "");
        CHECK_TEXT(player.find<QLineEdit>("Target")->text(), "");
    }

    void tabTakesATypedNameAndALetterFindsAControl() {
        const Player player(rosterGame());
        player.press("Ctrl+1");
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
