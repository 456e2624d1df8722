#include "tests/support/full_disk.h"
#include "tests/ui/player.h"
#include "ui/print/export.h"
#include "ui/report/printing.h"
#include "ui/widgets/file_dialogs.h"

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

private Q_SLOTS:

    void theDialogsPagesAndCopiesAreWhatIsPrinted() {
        const Player player(longGame());
        player.press("Ctrl+P");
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
        printer.setPageLayout(ui::pageLayoutOf(ui::Paper::A4));
        printer.setFromTo(1, 2);
        printer.setCopyCount(2);
        printer.setCollateCopies(false);
        printer.setPageOrder(QPrinter::LastPageFirst);
        need(ui::printDocument(
            printer, [&](const Progress&) { return ui::documentFor(player.game(), {}); },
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
            return ui::documentFor(player.game(), {});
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
};

ADJUTANT_SUITE(PrintTest);

} // namespace adjutant::test

#include "print_test.moc"
