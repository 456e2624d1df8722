#include "tests/support/campaigns.h"
#include "tests/support/evenings.h"
#include "tests/support/whole_games.h"
#include "tests/ui/jobs.h"
#include "tests/ui/player.h"

#include <QtWidgets>

namespace adjutant::test {

/// Opens all that the menus offer, which also gives `scripts/pictures` its picture of each.
class EveryDialogTest : public QObject {
    Q_OBJECT

    static Game sevenPowers() {
        std::string forces =
            "power,name,kind,infantry,cavalry,guard,ships,strategic,tactical,leader\n";
        for (const auto& [power, leader] : {std::pair("France", "Napoleon"),
                                            {"Britain", "Wellington"},
                                            {"Austria", "Charles"},
                                            {"Russia", "Kutuzov"},
                                            {"Prussia", "Blücher"},
                                            {"Spain", "Castaños"},
                                            {"Turkey", "Grand Vizier"}}) {
            forces += fmt::format("{0},{1},leader,,,,,3,4,\n{0},I Corps,corps,14,2,,,,,{1}\n{0},II "
                                  "Corps,corps,12,1,3,,,,{1}\n"
                                  "{0},III Corps,corps,9,,,,,,\n{0},First Fleet,fleet,,,,21,,,\n",
                                  power, leader);
        }
        return campaignGame(forces);
    }

    static bool opensADialog(const QString& caption) {
        // These ask the system for a file, or open a port.
        static const QRegularExpression others(
            "^(Open|Save|Import|Export|Share|New game from|Paste)");
        return (caption.endsWith("…") || caption == "Manual" || caption.startsWith("About")) &&
               !caption.contains(others);
    }

private Q_SLOTS:

    void eachFitsALaptopAndSpeaksPlainly_data() {
        QTest::addColumn<QString>("rules");
        for (const char* rules : {"republic", "eia", "own"}) {
            QTest::newRow(rules) << rules;
        }
    }

    void eachFitsALaptopAndSpeaksPlainly() {
        QFETCH(const QString, rules);
        QTest::failOnWarning(QRegularExpression("^(?!This plugin does not support)"));
        const Player player(rules == "republic"
                                ? sixtyUnits(2)
                                : (rules == "eia" ? sevenPowers() : caseGame("volley")));
        player.shoot(rules + "-window");
        QStringList captions;
        for (const QAction* action : player.window().menuBar()->findChildren<QAction*>()) {
            captions << action->text().remove('&');
        }
        captions.removeIf([](const QString& caption) { return !opensADialog(caption); });
        QVERIFY(captions.size() > 8);
        for (const QString& caption : captions) {
            player.menu(caption);
            auto* dialog = qobject_cast<QDialog*>(player.front());
            if (dialog == nullptr) {
                continue;
            }
            player.shoot(rules + "-" +
                         asText(asId(QString(caption).remove("…").remove(',').toStdString())));
            QVERIFY2(dialog->width() <= 1366 && dialog->height() <= 740, qPrintable(caption));
            CHECK_LACKS(player.labels(), "--");
            QVERIFY2(std::ranges::all_of(dialog->findChildren<QPushButton*>(), &QIcon::isNull,
                                         &QPushButton::icon),
                     qPrintable(caption));
            dialog->QDialog::reject();
        }
        player.menu("Start page");
        player.click("Republic: Try Gettysburg");
        QTRY_VERIFY(player.sees("Units"));
    }

    void theManualFollowsALinkToAHeading() {
        const Player player(emptyGame("republic"));
        player.menu("Keys");
        const auto* browser = player.find<QTextBrowser>("Manual");
        CHECK_TEXT(browser->cursorForPosition({40, 20}).block().text(), "Keys");
        player.shoot("manual-keys");
    }
};

ADJUTANT_SUITE(EveryDialogTest);

} // namespace adjutant::test

#include "every_dialog_test.moc"
