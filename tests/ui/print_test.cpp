#include "core/game/commands.h"
#include "core/report/formats.h"
#include "tests/support/evenings.h"
#include "tests/support/full_disk.h"
#include "tests/ui/player.h"
#include "ui/export/export.h"
#include "ui/report/printing.h"
#include "ui/widgets/dialogs/file_dialogs.h"

#include <QClipboard>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QPrintDialog>
#include <QPrinter>
#include <QProcess>
#include <QtWidgets>

namespace adjutant::test {

class PrintTest : public QObject {
    Q_OBJECT

    static Game longGame() {
        Game game = rosterGame();
        for (int i = 0; i < 250; ++i) {
            need(append(game, ruling("rally --grade green --dice 5")));
        }
        return game;
    }

    /// Hands each modal dialog that `act` opens to `answer`.
    static void answering(const std::function<void(QWidget&)>& answer,
                          const std::function<void()>& act) {
        QTimer watch;
        connect(&watch, &QTimer::timeout, [&] {
            if (QWidget* dialog = QApplication::activeModalWidget()) {
                QMetaObject::invokeMethod(dialog, [=] { answer(*dialog); }, Qt::QueuedConnection);
            }
        });
        watch.start(20);
        act();
    }

    static void printFromDialog(const Player& player, const Path& file, int from, int to,
                                int copies) {
        // The preview follows the choices after a moment, and the dialog takes no click meanwhile.
        QTest::qWait(400);
        QVERIFY(QTest::qWaitFor([&] { return player.find("Print…")->isEnabled(); }, 60'000));
        answering(
            [&](QWidget& modal) {
                auto* dialog = qobject_cast<QPrintDialog*>(&modal);
                if (dialog == nullptr || !dialog->isVisible()) {
                    return;
                }
                // The last printer is the file, so no real one is ever reached.
                auto* printers = dialog->findChild<QComboBox*>("printers");
                printers->setCurrentIndex(printers->count() - 1);
                dialog->findChild<QLineEdit*>("filename")->setText(asText(textOf(file)));
                dialog->findChild<QRadioButton*>("printRange")->setChecked(true);
                dialog->findChild<QSpinBox*>("from")->setValue(from);
                dialog->findChild<QSpinBox*>("to")->setValue(to);
                dialog->findChild<QSpinBox*>("copies")->setValue(copies);
                dialog->accept();
            },
            [&] { player.click("Print…"); });
        QVERIFY(QTest::qWaitFor([&] { return player.find("Print…")->isEnabled(); }, 60'000));
    }

    static QString pageNumbersIn(const Path& pdf) {
        QProcess reader;
        reader.start("pdftotext", {asText(textOf(pdf)), "-"});
        reader.waitForFinished();
        QStringList numbers;
        for (const auto& match : QRegularExpression("Page (\\d+)")
                                     .globalMatch(QString(reader.readAllStandardOutput()))) {
            numbers << match.captured(1);
        }
        return numbers.join(' ');
    }

    /// The numbers of its pages. With ADJUTANT_SHOTS the file is kept there.
    static QString printed(const std::string& name, const Game& game, const ui::PrintJob& job) {
        const QString shots = qEnvironmentVariable("ADJUTANT_SHOTS");
        const Path file =
            (shots.isEmpty() ? freshFolder() : pathOf(shots.toStdString())) / (name + ".pdf");
        need(writeFile(file, need(ui::exportBytes(game, job, ui::Format::Pdf))));
        need(writeFile(Path(file).replace_extension("html"),
                       need(ui::exportBytes(game, job, ui::Format::Html))));
        return pageNumbersIn(file);
    }

private Q_SLOTS:

    void theDialogsPagesAndCopiesAreWhatIsPrinted() {
        const Player player(longGame());
        player.press("Ctrl+P");
        player.choose("Print", "Full log");
        const Path file = freshFolder() / "out.pdf";
        printFromDialog(player, file, 90, 91, 1);
        CHECK_HOLDS(player.labels(), "there is no page 90");
        QVERIFY(!std::filesystem::exists(file));
        printFromDialog(player, file, 2, 3, 2);
        CHECK_HOLDS(player.labels(), "Saved as");
        CHECK_TEXT(pageNumbersIn(file), "2 3 2 3");
    }

    void uncollatedCopiesFromTheLastPage() {
        const Player player(longGame());
        const Path file = freshFolder() / "out.pdf";
        QPrinter printer;
        printer.setOutputFileName(asText(textOf(file)));
        printer.setPageLayout(ui::pageLayoutOf({}));
        printer.setFromTo(1, 2);
        printer.setCopyCount(2);
        printer.setCollateCopies(false);
        printer.setPageOrder(QPrinter::LastPageFirst);
        need(ui::printDocument(
            printer,
            [&](const Progress&) { return ui::documentFor(player.game(), {ui::Printout::Log}); },
            &player.window()));
        CHECK_TEXT(pageNumbersIn(file), "2 2 1 1");
        if (const QString folder = qEnvironmentVariable("ADJUTANT_SHOTS"); !folder.isEmpty()) {
            QFile::copy(printer.outputFileName(), folder + "/printed.pdf");
        }
    }

    void aFailedPrintToAFileIsTold() {
        const Player player(rosterGame());
        player.press("Ctrl+P");
        const Path file = freshFolder() / "out.pdf";
        onFullDisk([&] { printFromDialog(player, file, 1, 1, 1); });
        CHECK_HOLDS(player.labels(), "Cannot write");
        QVERIFY(!std::filesystem::exists(file));
    }

    void windowsPortForAFileIsNoPathAndThePaperIsKept() {
        QPrinter printer;
        printer.setOutputFileName("FILE:");
        CHECK_TEXT(ui::fileOf(printer), "");
        printer.setOutputFormat(QPrinter::PdfFormat);
        // No printer takes these margins.
        QPageLayout wanted(QPageSize(QPageSize::Legal), QPageLayout::Portrait, {},
                           QPageLayout::Millimeter);
        wanted.setMode(QPageLayout::FullPageMode);
        wanted.setMargins({-5, -5, -5, -5});
        QVERIFY(ui::usePaper(printer, wanted));
        QCOMPARE(printer.pageLayout().pageSize().id(), QPageSize::Legal);
    }

    void cancelLeavesNoPage() {
        const Player player(longGame());
        const Path file = freshFolder() / "out.pdf";
        need(writeFile(file, "last week's report"));
        QPrinter printer;
        printer.setOutputFileName(asText(textOf(file)));
        const auto untilCancelled = [&](const Progress& progress) {
            while (progress(0, 1)) {
                QThread::msleep(1);
            }
            return ui::documentFor(player.game(), {ui::Printout::Log});
        };
        Result<> printed;
        answering([](QWidget& dialog) { dialog.findChild<QPushButton*>()->click(); },
                  [&] { printed = ui::printDocument(printer, untilCancelled, &player.window()); });
        CHECK_TEXT(errorOf(printed), "cancelled");
        CHECK_TEXT(need(readFile(file, Megabytes{1})), "last week's report");
    }

    void aNameWithADotKeepsItsEndingAndATitleMakesAName() {
        const Player player(rosterGame());
        const Path folder = freshFolder();
        QSettings().setValue("lastFolder", asText(textOf(folder)));
        const auto saved = [&](const QString& typed) {
            Result<Path> path;
            answering(
                [&](QWidget& dialog) {
                    if (auto* box = qobject_cast<QMessageBox*>(&dialog)) {
                        box->button(QMessageBox::Cancel)->click();
                    } else if (dialog.isVisible()) {
                        auto* name = dialog.findChild<QLineEdit*>("fileNameEdit");
                        name->setText(typed.isEmpty() ? name->text() : typed);
                        qobject_cast<QDialog*>(&dialog)->accept();
                    }
                },
                [&] {
                    path =
                        ui::askFileToSave(&player.window(), "Save", "Metz: 1/95th?", ".csv", "CSV");
                });
            return path ? textOf(path->lexically_relative(folder)) : errorOf(path);
        };
        CHECK_TEXT(saved(""), "Metz-1-95th.csv");
        CHECK_TEXT(saved("St. Privat"), "St. Privat.csv");
        CHECK_TEXT(saved("St. Privat.CSV"), "St. Privat.CSV");
        need(writeFile(folder / "St. Privat.csv", "kept"));
        CHECK_TEXT(saved("St. Privat"), "cancelled");
    }

    void theSampleBattleTakesAtMostSixPages() {
        Game game = playedSample(8);
        QVERIFY(game.size() > 300);
        CHECK_HOLDS(toMarkdown(storyFor(game)), " assaults ");
        need(append(game, note("The Union line is back on Cemetery Hill.")));
        need(append(game, [](const Game& now) {
            return scenarioEntry(now,
                                 {{"winner", "A draw"},
                                  {"summary", "Both armies fed in their brigades as they came, and "
                                              "neither could hold the ridge for long."}});
        }));
        const ReportOptions options{.title = game.scenario().title};
        for (const ui::Paper paper : valuesOf<ui::Paper>()) {
            const QString pages =
                printed("report-" + nameOf(paper), game, {ui::Printout::Report, options, paper});
            QVERIFY2(pages.startsWith("1 2") && !pages.contains('7'), qPrintable(pages));
        }
    }

    void eachRuleSetsChartsFitOneSheet() {
        for (const char* rules : {"republic", "eia"}) {
            for (const ui::Paper paper : valuesOf<ui::Paper>()) {
                CHECK_TEXT(printed(fmt::format("charts-{}-{}", rules, nameOf(paper)),
                                   emptyGame(rules), {ui::Printout::Charts, {}, paper}),
                           "1 2");
            }
        }
        CHECK_TEXT(printed("charts-house", houseGame("republic"), {ui::Printout::Charts}), "1 2 3");
    }

    void aCampaignOwnChartsAndPlayersSheetsPrint() {
        CHECK_HOLDS(
            printed("campaign", playedCampaign(), {.options = {.title = "The Third Coalition"}}),
            "1 2");
        CHECK_TEXT(printed("sheets-eia", playedCampaign(), {ui::Printout::Units}), "1 2 3 4");
        Game own = houseGame("own");
        for (const char* line : {"melee --column 7:3 --with walls --dice 4", "2d6 --dice 3,4",
                                 "melee --column 1:1 --dice 6"}) {
            need(append(own, ruling(line)));
        }
        CHECK_TEXT(printed("own", own, {}), "1");
        CHECK_HOLDS(printed("sheets", playedSample(2),
                            {.printout = ui::Printout::Units,
                             .links = {{{"Union", "Left"},
                                        "http://192.168.1.20:8642/t/0123456789abcdef/"}}}),
                    "1 2");
        CHECK_HOLDS(printed("log", playedSample(1), {ui::Printout::Log, {.reasons = true}}), "1 2");
    }

    void theVerdictIsTypedOnceAndCopiedWithTheStory() {
        const Player player(playedSample(2));
        player.press("Ctrl+P");
        player.choose("Who won", "Union");
        player.find<QPlainTextEdit>("Paragraph")->setPlainText("Buford held <just> long enough.");
        player.click("Copy for a forum or mail");
        const QMimeData* copied = QGuiApplication::clipboard()->mimeData();
        CHECK_HOLDS(copied->html(), "<h2>Victory: Union</h2>");
        CHECK_HOLDS(copied->text(), "Buford held &lt;just&gt; long enough.");
        player.shoot("print");
        const int entries = player.game().size();
        player.click("Close");
        QCOMPARE(player.game().size(), entries);
        CHECK_TEXT(player.game().scenario().summary, "Buford held <just> long enough.");
    }
};

ADJUTANT_SUITE(PrintTest);

} // namespace adjutant::test

#include "print_test.moc"
