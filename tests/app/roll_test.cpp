#include "tests/app/program.h"

namespace adjutant::test {

class RollTest : public QObject {
    Q_OBJECT

    const std::string charts_ = " --charts \"" + textOf(dataFile("house-charts")) + "\"";

private Q_SLOTS:

    void aResultAndItsOddsComeInTheirEnvelopes() {
        const Program cli;
        CHECK_TEXT(
            jsonText(cli.json("roll melee --column 7:3 --with walls --with colonel --dice 4" +
                              charts_)["result"]),
            R"({"total":5,"row":"5+","column":"1:1","text":"DR","then":[]})");
        CHECK_TEXT(jsonText(cli.json("roll mist --dice 1" + charts_)["result"]),
                   R"({"total":1,"row":"1-3","column":null,"text":"Clear · None","then":[]})");
        CHECK_TEXT(jsonText(cli.json("roll 2d6 --dice 2,5")["result"]), R"({"total":7,"then":[]})");
        CHECK_TEXT(
            jsonText(cli.json("roll melee --column 3:1 --odds" + charts_)["odds"][2]["result"]),
            R"({"text":null})");
        CHECK_TEXT(cli.text("roll 10d100 --seed 7"), cli.text("roll 10d100 --seed 7"));
    }

    void aFileOfOneTableIsRolledOn() {
        const Program cli;
        need(writeFile(cli.folder() / "wind.md",
                       "\xEF\xBB\xBF| 2d6 | Coast | Inland |\r\n|---|---|---|\r\n| 2–7 | Breeze | "
                       "Calm |\r\n| 8+ | Gale | Breeze |\r\n"));
        CHECK_HOLDS(cli.text("roll wind.md --column coast --dice 4,4"), "Wind (coast): Gale");
    }

    void aGameOfOwnChartsIsPlayedAmendedAndPrinted() {
        const Program cli;
        cli.text("charts check own \"" + textOf(dataFile("house-charts")) + "\"");
        cli.text("new g.adjutant --rules own" + charts_);
        cli.text("roll volley --game g.adjutant --column 3 --dice 5,6");
        CHECK_TEXT(cli.json("amend g.adjutant 1 --column 10")["result"]["text"].get<std::string>(),
                   "2M 1B");
        const Run empty = cli.run("roll melee --game g.adjutant --column 3:1 --dice 6");
        QCOMPARE(empty.status, 2);
        CHECK_HOLDS(empty.err, "melee, row 5+, column 3:1");
        QCOMPARE(cli.json("log g.adjutant")["entries"].size(), 2U);
        cli.text("log g.adjutant --format pdf --output log.pdf");
        CHECK_HOLDS(cli.runOther("pdftotext", {"log.pdf", "-"}).out, "Volley (10): 2M 1B");
    }
};

ADJUTANT_SUITE(RollTest);

} // namespace adjutant::test

#include "roll_test.moc"
