#include "core/base/files/user_folders.h"
#include "core/session/rule_sets.h"
#include "tests/support/full_disk.h"
#include "tests/support/overwrite.h"
#include "tests/support/secrets.h"
#include "tests/ui/jobs.h"
#include "tests/ui/player.h"
#include "ui/display/table_display.h"
#include "ui/report/background_work.h"
#include "ui/report/report_dialog.h"
#include "ui/widgets/results/result_view.h"
#include "ui/window/diagnostics.h"

#include <QNetworkInterface>
#include <QPrintPreviewWidget>
#include <QTcpSocket>
#include <QtWidgets>

namespace adjutant::test {

class WindowTest : public QObject {
    Q_OBJECT

    static QImage displayOf(const Game& game) {
        const Player player(game);
        player.menu("Table display");
        return player.window().findChild<ui::TableDisplay*>()->grab().toImage();
    }

    /// Does something that asks a question, cancels, and returns the question.
    static QString questionAfter(const std::function<void()>& act) {
        QString asked;
        QTimer answer;
        connect(&answer, &QTimer::timeout, [&] {
            if (auto* box = qobject_cast<QMessageBox*>(QApplication::activeModalWidget())) {
                asked = box->text();
                box->button(QMessageBox::Cancel)->click();
            }
        });
        answer.start(10);
        act();
        return asked;
    }

private Q_SLOTS:

    void itStartsIntoANewGameAndThenIntoTheLastOneWithItsLayout() {
        QSettings().clear();
        {
            const Player first(ui::MainWindow::start());
            CHECK_HOLDS(first.labels(), "wtj.com has the rules");
            first.shoot("first-start");
            first.click("Republic: Just the charts");
            first.open("Rally");
            first.die(5);
            first.window().findChild<QDockWidget*>("Units")->close();
            first.window().close();
        }
        const Player second(ui::MainWindow::start());
        QCOMPARE(second.game().size(), 1);
        QVERIFY(second.sees("Rally table") && !second.sees("Paste units") &&
                !second.sees("Start page"));
    }

    void aFirstStartOffersTheSampleAndANewGame() {
        QSettings().clear();
        const Player sample(ui::MainWindow::start());
        sample.click("Republic: Try Gettysburg");
        CHECK_HOLDS(sample.rows("Units"), "Meredith");
        QSettings().clear();
        const Player fresh(ui::MainWindow::start());
        fresh.click("Empires in Arms: New campaign");
        fresh.fill("Start", "January 1815");
        fresh.fill("Last turn", "December 1815");
        fresh.shoot("new-game");
        fresh.press("Return");
        QTRY_VERIFY(!fresh.sees("Start page"));
        CHECK_TEXT(fresh.game().rules().id(), "eia");
        QCOMPARE(fresh.game().scenario().lastTurn, 12);

        fresh.menu("Start page");
        QVERIFY(fresh.sees("Volley: Try it"));
        fresh.shoot("start");
    }

    void aSheetOnTheStartPageGetsItsOwnRulesAndCancelKeepsNoGame() {
        QSettings().clear();
        const Player player(ui::MainWindow::start());
        player.drop(dataFile("roster.csv"));
        QTRY_VERIFY(player.sees("Import"));
        CHECK_TEXT(player.game().rules().id(), "republic");
        const Path file = player.window().document().session().path();
        player.click("Cancel");
        QTRY_VERIFY(player.sees("Start page"));
        QVERIFY(!std::filesystem::exists(file));
    }

    void aFileThatIsNoGameIsNamedAndADamagedOneRecovered() {
        const Player player(ui::MainWindow::start(asText(textOf(dataFile("roster.csv")))));
        CHECK_HOLDS(player.labels(), "is not an Adjutant game");
        Game game = rosterGame();
        for (int i = 0; i < 200; ++i) {
            need(append(game, ruling("rally --grade green --dice 5")));
        }
        const Path cut = need(Session::create(freshFolder() / "cut", game)).path();
        std::filesystem::resize_file(cut, std::filesystem::file_size(cut) * 2 / 3);
        player.window().openGame(cut);
        player.click("Recover into a copy");
        QVERIFY(player.game().size() > 50);
    }

    void aFailedWriteIsAnnouncedAndRetried() {
        const Player player(emptyGame("republic"));
        player.open("Rally");
        onFullDisk([&] { player.die(7); });
        player.shoot("not-saved");
        CHECK_HOLDS(player.labels(), "with its roll of 7");
        CHECK_HOLDS(player.labels(), "NOT SAVED");
        CHECK_HOLDS(player.result(), "Do not roll again");
        player.die(7);
        QCOMPARE(player.game().size(), 0);
        player.click("Retry");
        QCOMPARE(player.game().size(), 1);
        CHECK_HOLDS(player.rows("Turn history"), "20 + 7 = 27");
        CHECK_LACKS(player.labels().toLower(), "not saved");
        CHECK_HOLDS(player.result(), "Entry 1");
    }

    void aGameOverwrittenInPlaceIsKeptBesideTheOtherCopy() {
        const Player player(rosterGame());
        const Path path = player.window().document().session().path();
        const Path other = freshFolder() / "other";
        std::filesystem::copy_file(path, other);
        need(need(Session::open(other)).append(note("from the other laptop")));
        player.menu("Share with phones");
        player.choose("Address", "127.0.0.1");
        player.find<QSpinBox>("Port")->setValue(0);
        player.click("Sharing");
        const QUrl link(player.find<QLineEdit>("Link")->text());
        player.click("Close");
        const auto onThePhone = [&] {
            QTcpSocket phone;
            phone.connectToHost(QHostAddress::LocalHost, static_cast<quint16>(link.port()));
            phone.write("GET " + link.path().toUtf8() + "state HTTP/1.0\r\n\r\n");
            phone.waitForDisconnected();
            return QString(phone.readAll());
        };
        player.open("Rally");
        player.click("Grade: Green");
        player.die(5);
        overwriteInPlace(other, path);
        QTRY_VERIFY(player.labels().contains("overwritten by another copy"));
        CHECK_HOLDS(player.labels(), "NOT SAVED");
        player.die(7);
        player.shoot("overwritten");
        CHECK_HOLDS(questionAfter([&] { player.window().close(); }), "choose Keep both");
        CHECK_HOLDS(onThePhone(), "die 5");
        CHECK_LACKS(onThePhone(), "other laptop");

        player.click("Keep both");
        player.shoot("both-kept");
        CHECK_LACKS(player.labels(), "NOT SAVED");
        CHECK_HOLDS(onThePhone(), "die 7");
        QCOMPARE(need(Session::open(path.parent_path() / "Evening game (this computer).adjutant"))
                     .game()
                     .size(),
                 2);
        QCOMPARE(need(Session::open(path)).game().size(), 1);
    }

    void aGameThatCannotGoToTheGamesFolderSaysWhereItIs() {
        const QByteArray temporary = qgetenv("TMPDIR");
        qputenv("TMPDIR", textOf(freshFolder()).c_str());
        for (const auto& [blocked, told] :
             {std::pair(UserFolder::Games, "spare-games instead"),
              std::pair(UserFolder::SpareGames, "a temporary folder")}) {
            std::filesystem::remove_all(userFolder(blocked));
            need(makeFolder(userFolder(blocked).parent_path()));
            need(writeFile(userFolder(blocked), "a file in the folder's place"));
            QSettings().clear();
            const Player player(ui::MainWindow::start());
            player.click("Republic: Just the charts");
            player.open("Rally");
            player.die(5);
            player.shoot("misplaced");
            CHECK_HOLDS(player.labels(), told);
            QVERIFY(player.sees("Save elsewhere"));
        }
        qputenv("TMPDIR", temporary);
        std::filesystem::remove(userFolder(UserFolder::Games));
        std::filesystem::remove(userFolder(UserFolder::SpareGames));
    }

    void anEntryFromAnotherProgramAppears() {
        const Player player(emptyGame("republic"));
        need(need(Session::open(player.window().document().session().path()))
                 .append(note("from outside")));
        QTRY_VERIFY(player.rows("Turn history").contains("from outside"));
    }

    void theDiagnosticLogTakesQtsMessagesAndAboutSaysWhere() {
        const Player player(emptyGame("republic"));
        const QtMessageHandler ofTheTest = qInstallMessageHandler(nullptr);
        ui::startDiagnostics();
        qWarning("a message from Qt");
        qInstallMessageHandler(ofTheTest);
        CHECK_HOLDS(need(readFile(pathOf(ui::diagnosticsPath().toStdString()), Megabytes{2})),
                    "[warning] a message from Qt");
        player.menu("About");
        CHECK_HOLDS(player.labels(), ui::diagnosticsPath());
    }

    void theManualOpensAtTheCurrentChart() {
        for (const RuleSet* rules : ruleSets()) {
            const Player player(emptyGame(rules->id()));
            for (QAction* page : player.window().findChild<QActionGroup*>("pages")->actions()) {
                player.press(page->shortcut().toString());
                player.press("F1");
                CHECK_TEXT(player.find<QTextBrowser>("Manual")->textCursor().block().text(),
                           page->text());
                player.shoot("manual-" + asText(rules->id()));
                player.press("Esc");
            }
        }
    }

    void printingPreviewsAndExports() {
        const Player player(secretGame("republic", true));
        player.press("Ctrl+P");
        const auto* preview = player.find<QPrintPreviewWidget>("Preview");
        QTRY_VERIFY(preview->pageCount() >= 1);
        player.choose("Print", "Full log");
        player.choose("As seen by", "Union");
        auto* dialog = qobject_cast<ui::ReportDialog*>(player.front());
        const Path file = freshFolder() / "report.md";
        need(dialog->exportTo(file, ui::Format::Md));
        CHECK_HOLDS(need(readFile(file, Megabytes{1})), "Battery A fires on Texas");
        CHECK_LACKS(need(readFile(file, Megabytes{1})), "Ambush");
        CHECK_HOLDS(
            errorOf(dialog->exportTo(player.window().document().session().path(), ui::Format::Pdf)),
            "never overwrites");
    }

    void longWorkLeavesTheWindowAliveAndCanBeCancelled() {
        const Player player(emptyGame("republic"));
        QTimer watching;
        connect(&watching, &QTimer::timeout, [&] {
            if (player.sees("Cancel")) {
                QTest::mouseClick(player.find("Cancel"), Qt::LeftButton);
            }
        });
        watching.start(10);
        const auto done = ui::runInBackground(&player.window(), "Working",
                                              [](const Progress& progress) -> Result<> {
                                                  while (progress(1, 2)) {
                                                      QThread::msleep(1);
                                                  }
                                                  return fail(Cause::Cancelled, "stopped");
                                              });
        CHECK_TEXT(errorOf(done), "stopped");
    }

    void theTableDisplayShowsTheLastResultAndNoSecret() {
        const Player player(sixtyUnits(2));
        player.menu("Table display");
        auto* display = player.window().findChild<ui::TableDisplay*>();
        display->resize(1920, 1080);
        player.clickUnit("Hall's Battery");
        player.clickUnit("Archer");
        player.clickInches(2);
        player.die(10);
        const auto* card = display->findChild<ui::ResultView*>();
        CHECK_HOLDS(card->text(), "Archer is demoralized and loses one base");
        QVERIFY(!card->overflows() && card->fontInfo().pixelSize() >= 30);
        QCOMPARE(display->findChild<QTableView*>()->verticalScrollBar()->maximum(), 0);
        CHECK_HOLDS(player.labels(), "Owed: Leader checks");
        if (const QString folder = qEnvironmentVariable("ADJUTANT_SHOTS"); !folder.isEmpty()) {
            display->grab().save(folder + "/display.png");
        }
        for (const char* rules : {"republic", "eia"}) {
            QCOMPARE(displayOf(secretGame(rules, true)), displayOf(secretGame(rules, false)));
        }
    }

    void everyAddressOfThisComputerIsOffered() {
        QStringList expected{"127.0.0.1"};
        for (const QNetworkInterface& link : QNetworkInterface::allInterfaces()) {
            for (const QNetworkAddressEntry& entry : link.addressEntries()) {
                if ((link.flags() &
                     (QNetworkInterface::IsRunning | QNetworkInterface::IsLoopBack)) ==
                        QNetworkInterface::IsRunning &&
                    entry.ip().protocol() == QAbstractSocket::IPv4Protocol) {
                    expected << entry.ip().toString();
                }
            }
        }
        if (expected.size() == 1) {
            QSKIP("this computer is on no network");
        }
        const Player player(rosterGame());
        player.menu("Share with phones");
        const auto* box = player.find<QComboBox>("Address");
        QStringList offered;
        for (int row = 0; row < box->count(); ++row) {
            offered << box->itemData(row).toString();
        }
        offered.sort();
        expected.sort();
        QCOMPARE(offered, expected);
    }

    void sharingIsOffUntilSwitchedOnAndAPhoneSealsAChit() {
        const Player player(secretGame("eia", true));
        player.menu("Share with phones");
        CHECK_HOLDS(player.labels(), "Sharing is off");
        player.choose("Address", "127.0.0.1");
        player.find<QSpinBox>("Port")->setValue(0);
        player.click("Sharing");
        CHECK_HOLDS(player.labels(), "Listening on 127.0.0.1:");
        CHECK_HOLDS(player.labels(), "not encrypted");
        player.clickRow("Players", "A");
        player.shoot("share");
        const QUrl link(player.find<QLineEdit>("Link")->text());
        const QByteArray body = R"({"role":"attacker","chit":"probe"})";
        QTcpSocket phone;
        phone.connectToHost(QHostAddress::LocalHost, static_cast<quint16>(link.port()));
        phone.write("POST " + link.path().toUtf8() + "seal HTTP/1.1\r\nContent-Length: " +
                    QByteArray::number(body.size()) + "\r\n\r\n" + body);
        QTRY_VERIFY(phone.peek(100).contains(" 200 "));
        CHECK_HOLDS(wholeText(player.game()), "Probe against Outflank");
        player.click("Revoke");
        QVERIFY(QUrl(player.find<QLineEdit>("Link")->text()) != link);
    }

    void aGameWhoseFileHasGoneIsNotLeftUnasked() {
        const Player player(rosterGame());
        std::filesystem::remove(player.window().document().session().path());
        QTRY_VERIFY(player.labels().contains("NOT SAVED"));
        CHECK_HOLDS(questionAfter([&] { player.window().close(); }), "Save elsewhere");
        QVERIFY(player.window().isVisible());
    }

    void anUndoAsksBeforeItLiftsTheFogOnTheDisplay() {
        const Player player(rosterGame());
        player.menu("Fog of war");
        player.menu("Table display");
        CHECK_HOLDS(questionAfter([&] { player.menu("Undo"); }), "lifts the fog");
        QVERIFY(player.game().hasFog());
    }
};

ADJUTANT_SUITE(WindowTest);

} // namespace adjutant::test

#include "window_test.moc"
