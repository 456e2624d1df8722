#include "core/base/files/files.h"
#include "tests/app/program.h"
#include "tests/support/suite.h"

namespace adjutant::test {

class CampaignCliTest : public QObject {
    Q_OBJECT

private Q_SLOTS:

    void aCampaignGoesFromMonthToMonth() {
        const Program cli;
        need(writeFile(
            cli.folder() / "forces.csv",
            "power,name,infantry,cavalry,ships,strategic,tactical\nFrance,Napoleon,,,,5,5\nFrance,"
            "I Corps,38,2\nFrance,Fleet,,,20\nAustria,I Corps,4\nBritain,Fleet,,,40"));
        QCOMPARE(cli.json("roster check forces.csv")["units"].size(), 5U);
        cli.text(R"(new g.adjutant --rules eia --roster forces.csv --start "October 1805")");
        const std::string sides =
            R"( --game g.adjutant --attacker-unit France:Napoleon --attacker-unit "France:I Corps" --defender-unit )";
        const Run fleet = cli.run("eia trivial" + sides + "Britain:Fleet --seed 1");
        QCOMPARE(fleet.status, 2);
        CHECK_HOLDS(fleet.err, "Britain:Fleet is a fleet");
        // 10% of 40 is all four. The dice keep their order, the needless pursuit's too.
        const Json fought = cli.json(
            "eia fight --limited" + sides +
            R"("Austria:I Corps" --attacker-chit assault --defender-chit counterattack --dice 4,1,1)");
        CHECK_TEXT(
            jsonText(fought["awards"]),
            R"([{"power":"France","political_points":2},{"power":"Austria","political_points":-1}])");
        // Britain has the wind, and 25% of 40 is 10. 25% of the other 10 is 3.
        const Json sea = cli.json("eia naval --game g.adjutant --attacker-unit France:Fleet "
                                  "--defender-unit Britain:Fleet --dice 1,1,5,6");
        CHECK_TEXT(
            jsonText(sea["result"]),
            R"({"outcome":"defender-wins","attacker":{"losses":10},"defender":{"losses":3},"political_points":1})");
        cli.text("eia points g.adjutant Austria --by -2 --reason Peace");
        cli.text(R"(eia unit g.adjutant "Austria:I Corps" --strength "9 inf 1 cav")");
        cli.text("next-phase g.adjutant");

        const Json status = cli.json("status g.adjutant");
        CHECK_TEXT(status["month"].get<std::string>(), "November 1805");
        const Json& powers = status["powers"];
        CHECK_TEXT(jsonText({powers[0]["political_points"], powers[1]["political_points"],
                             powers[0]["fleets"][0]["ships"], powers[0]["leaders"][0]["name"],
                             powers[1]["corps"][0]["troops"]}),
                   R"([1,-3,10,"Napoleon",{"cavalry":1,"infantry":9}])");
        cli.text("roster export g.adjutant now.csv --survivors");
        CHECK_HOLDS(need(readFile(cli.folder() / "now.csv", Megabytes{1})),
                    "Austria,I Corps,,9,1,,,,,-3");
    }

    void everyKindHasOddsThatAddUp() {
        const Program cli;
        const std::string armies = " --attacker factors=4,morale=2,strategic=1,tactical=1 "
                                   "--defender factors=3,morale=2,strategic=1,tactical=1";
        for (const std::string& line :
             {"trivial" + armies, "siege-assault" + armies,
              std::string("naval --attacker ships=25,fleets=1,nation=spain --defender "
                          "ships=97,nation=britain,admiral=yes")}) {
            double sum = 0;
            for (const Json odds = cli.json("eia " + line + " --odds");
                 const Json& each : odds["odds"]) {
                sum += each["probability"].get<double>();
            }
            QCOMPARE(sum, 1.0);
        }
        const Run empty = cli.run("eia naval --attacker ships=5 --defender ships=5 --dice 1,1,2,2");
        QCOMPARE(empty.status, 2);
        CHECK_HOLDS(empty.err, "naval, row 2, column percent: the cell is empty");
    }
};

ADJUTANT_SUITE(CampaignCliTest);

} // namespace adjutant::test

#include "campaign_cli_test.moc"
