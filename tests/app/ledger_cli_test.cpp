#include "core/base/files/files.h"
#include "tests/app/program.h"
#include "tests/support/suite.h"

namespace adjutant::test {

class LedgerCliTest : public QObject {
    Q_OBJECT

    static void start(const Program& cli) {
        need(writeFile(cli.folder() / "forces.csv",
                       "power,name,kind,place,infantry,cavalry,strategic,tactical\nFrance,Napoleon,"
                       ",Ulm,,,5,5\nFrance,I,,,20,2\nFrance,V,,,10\nAustria,I,,,30"));
        cli.text("new g --rules eia --roster forces.csv --start 1805-10");
    }

private Q_SLOTS:

    void strengthMovesAndASheetUpdatesIt() {
        const Program cli;
        start(cli);
        cli.text("unit transfer g France:I France:V infantry=5 cavalry=1 --reason Drafts");
        cli.text("unit transfer g France:V France:Mantua infantry=3 --new garrison");
        cli.text("unit transfer g France:I VI --new infantry=2");
        cli.text("unit merge g France:VI France:V");
        CHECK_HOLDS(cli.run("unit transfer g France:I Austria:I infantry=1").err,
                    "only within a side");
        need(writeFile(cli.folder() / "new.csv", "power,name,infantry\nFrance,I,12"));
        QCOMPARE(cli.run("roster import g new.csv").status, 2);
        cli.text("roster import g new.csv --update");
        cli.text("roster export g now.csv --survivors");
        CHECK_HOLDS(replaced(need(readFile(cli.folder() / "now.csv", Megabytes{1})), "\r", ""),
                    "France,I,,12,1,,,,\nFrance,V,,14,1,,,,\n");
        CHECK_TEXT(jsonText(cli.json("status g")["powers"][0]["garrisons"][0]["troops"]),
                   jsonText({{"infantry", 3}}));
    }

    void aBattlesGroundIsAmendedOnItsFirstEntry() {
        const Program right;
        const Program wrong;
        const std::string fight =
            "eia fight --game g --attacker-unit Napoleon --attacker-unit France:I --defender-unit "
            "Austria:I --attacker-chit probe --defender-chit defend --dice 1,1,1,1,1,1";
        start(right);
        start(wrong);
        right.text(fight + " --terrain mountain --river --attacker-unit France:V");
        wrong.text(fight);
        wrong.text("amend g 1 --terrain mountain --river --attacker-unit Napoleon --attacker-unit "
                   "France:I --attacker-unit France:V");
        CHECK_TEXT(jsonText(wrong.json("status g")["powers"]),
                   jsonText(right.json("status g")["powers"]));
    }

    void aSideHasPointsAndANoteFallsDue() {
        const Program cli;
        cli.text("new g --rules republic --start 10:00");
        cli.text("side g Union --add victory-points=3 --reason Church");
        cli.text("side g Confederate --place 1 --colour ochre");
        cli.text("note g Courier --due 10:00");
        const Json status = cli.json("status g");
        QCOMPARE(status["sides"][1]["stats"]["Victory points"].get<int>(), 3);
        CHECK_TEXT(status["side"].get<std::string>() + " " +
                       status["sides"][0]["colour"].get<std::string>(),
                   "Confederate ochre");
        CHECK_TEXT(status["owed"][0]["text"].get<std::string>(), "Courier");
        cli.text("strike-off g 3");
        QVERIFY(cli.json("status g")["owed"].empty());
    }

    void withNoUmpireNothingComesOutWithSecrets() {
        const Program cli;
        start(cli);
        cli.text("fog g no-umpire");
        for (const char* const line :
             {"log g --secrets", "log g --side France", "roster export g x.csv",
              "scenario g --save s", "undo g", "eia unit g France:I --strength=-99inf",
              "unit set g France:I --add infantry=-99",
              "unit set g France:I --add infantry=-99 --as Austria",
              "eia odds --game g --attacker-unit France:I --defender-unit Austria:I"}) {
            const Run run = cli.run(line);
            QVERIFY2(run.status != 0 && run.out.empty() &&
                         run.err.find("-79") == std::string::npos &&
                         run.err.find("20") == std::string::npos,
                     line);
        }
        CHECK_HOLDS(cli.text("unit set g France:I --add infantry=-3 --as France"),
                    "France changes its units");
        CHECK_LACKS(cli.text("status g") + cli.text("log g"), "17 inf");
        CHECK_HOLDS(cli.text("status g --side France"), "17 inf");
    }
};

ADJUTANT_SUITE(LedgerCliTest);

} // namespace adjutant::test

#include "ledger_cli_test.moc"
