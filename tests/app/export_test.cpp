#include "core/rules/republic/play/unit_commands.h"
#include "tests/app/browser.h"
#include "tests/app/program.h"
#include "tests/support/games.h"

#include <QRegularExpression>

namespace adjutant::test {

class ExportTest : public QObject {
    Q_OBJECT

    static constexpr int notes = 150;
    const Program cli_;

    QString pdfText(const std::string& options) const {
        cli_.text("log g --format pdf --output out.pdf " + options);
        return asText(cli_.runOther("pdftotext", {"-layout", "out.pdf", "-"}).out);
    }

private Q_SLOTS:

    void initTestCase() {
        Game game = rosterGame();
        std::vector<republic::RosterLine> lines;
        for (const char* name : {"<b>1st</b>", "=SUM(A1)", "a|b", "Légion étrangère"}) {
            lines.push_back({{"Union", "Left", "", name, "infantry", "green", "4"}});
        }
        for (int i = 0; i < 70; ++i) {
            lines.push_back(
                {{"Union", "Right", "", std::string(i == 0 ? 150 : 1, 'W') + std::to_string(i),
                  "infantry", "green", "4"}});
        }
        need(append(game, [&](const Game& now) { return republic::joinEntry(now, lines); }));
        for (int i = 0; i < notes; ++i) {
            std::string words;
            for (int word = 0; word < i % 7 * 12; ++word) {
                words += "onward ";
            }
            need(append(game, note(fmt::format("Begin{}x {}End{}x", i, words, i))));
            need(append(game, ruling("maneuver --unit <b>1st</b> --dice 5")));
        }
        need(append(game, ruling("artillery --gun m-rifle --range 2 --target Texas --dice 9")));
        need(Session::create(cli_.folder() / "g", game));
    }

    void thePdfHoldsEveryEntryOnceAndWhole_data() {
        QTest::addColumn<QString>("paper");
        QTest::addColumn<QString>("size");
        QTest::newRow("A4") << "a4" << "595 x 842";
        QTest::newRow("Letter") << "letter" << "612 x 792";
    }

    void thePdfHoldsEveryEntryOnceAndWhole() {
        QFETCH(const QString, paper);
        QFETCH(const QString, size);
        const QString text = pdfText("--reasons --paper " + paper.toStdString());
        CHECK_HOLDS(cli_.runOther("pdfinfo", {"out.pdf"}).out, size);
        const QStringList pages = text.split('\f', Qt::SkipEmptyParts);
        QVERIFY(pages.size() > 5);
        for (int i = 0; i < notes; ++i) {
            QCOMPARE(text.count(QStringLiteral("Begin%1x").arg(i)), 1);
            CHECK_HOLDS(pages.filter(QStringLiteral("Begin%1x").arg(i)).front(),
                        QStringLiteral("End%1x").arg(i));
        }
        QCOMPARE(text.count("<b>1st</b> rolls"), notes);
        for (int page = 0; page < pages.size(); ++page) {
            CHECK_HOLDS(pages[page].section('\n', 0, 0), QStringLiteral("Page %1").arg(page + 1));
        }
        QCOMPARE(text.count(QRegularExpression("\\bW\\d+ +formed")), 69);
        CHECK_HOLDS(text, "Légion étrangère");

        // Every word stays inside the margins, which are 45 points wide.
        const QString boxes = asText(cli_.runOther("pdftotext", {"-bbox", "out.pdf", "-"}).out);
        for (const auto& box :
             QRegularExpression(R"re(xMax="([\d.]+)" yMax="([\d.]+)")re").globalMatch(boxes)) {
            QVERIFY2(box.captured(1).toDouble() < size.left(3).toInt() - 43 &&
                         box.captured(2).toDouble() < size.right(3).toInt() - 43,
                     qPrintable(box.captured()));
        }
    }

    void sheetsPrint() {
        const QStringList pages = pdfText("--sheet units").split('\f');
        QCOMPARE(pages.filter("Confederate: Centre").size(), 1);
        // One player's units fill more than a page, and each page has the headings.
        const QStringList theirs = pages.filter(QRegularExpression("\\bW\\d+ "));
        QVERIFY(theirs.size() > 1);
        QCOMPARE(theirs.filter("Morale").size(), theirs.size());
        CHECK_HOLDS(pdfText("--sheet units --codes 127.0.0.1:9000"), "http://127.0.0.1:9000/t/");
        CHECK_HOLDS(pdfText("--sheet charts"), "D 4P 3B; breakthrough");
    }

    void aFailedExportLeavesTheOldFileWhole() {
        need(writeFile(cli_.folder() / "old.html", "the old report"));
        const Run refused =
            cli_.runOther("sh", {"-c", "ulimit -f 4; exec adjutant-cli log g --output old.html"});
        QCOMPARE(refused.status, 2);
        CHECK_HOLDS(refused.err, "cannot write old.html");
        CHECK_TEXT(need(readFile(cli_.folder() / "old.html", Megabytes{1})), "the old report");
    }

    void theHtmlOpensInABrowser() {
        cli_.text("log g --format html --output report.html");
        Browser browser;
        browser.open("file://" + textOf(cli_.folder() / "report.html"));
        QVERIFY(browser.waitForText("How the dice ran"));
        QVERIFY(browser.waitForText("<b>1st</b>"));
        QCOMPARE(browser.evaluate("document.querySelectorAll('.item[style]').length").get<int>(),
                 notes);
        QCOMPARE(browser.evaluate("document.querySelectorAll('svg polyline').length").get<int>(),
                 2);
        QCOMPARE(browser.evaluate("document.querySelectorAll('script, link, img, iframe').length")
                     .get<int>(),
                 0);
        browser.shoot("report-html");
    }
};

ADJUTANT_SUITE(ExportTest);

} // namespace adjutant::test

#include "export_test.moc"
