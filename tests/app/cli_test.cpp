#include "tests/app/program.h"

#include <QDirIterator>

namespace adjutant::test {

class CliTest : public QObject {
    Q_OBJECT

    const std::string armies_ =
        " --attacker factors=40,morale=4,strategic=3,tactical=3,cavalry=20,flank=10 --defender "
        "factors=40,morale=0.8,strategic=3,tactical=3";

    static std::string unitsIn(const Json& status) {
        Strings units;
        for (const Json& unit : status["units"]) {
            units.push_back(unit["kind"] == "leader"
                                ? fmt::format("{} {}", unit["name"].get<std::string>(),
                                              unit["lost"] == true ? "lost" : "well")
                                : fmt::format("{} {} {}B {}P", unit["name"].get<std::string>(),
                                              unit["morale"].get<std::string>(),
                                              unit["bases"].get<int>(),
                                              unit["panic_hits"].get<int>()));
        }
        return join(units);
    }

    static std::string checksIn(const Json& status) {
        Strings checks;
        for (const Json& check : status["owed"]) {
            checks.push_back(check["check"].get<std::string>() + " " +
                             check["unit"].get<std::string>());
        }
        return join(checks);
    }

private Q_SLOTS:

    void aResultComesInItsEnvelope() {
        const Json shot = Program().json(
            R"(republic artillery --gun "M Rifle" --range 7 --with deep-target --dice 9)");
        CHECK_TEXT(jsonText({shot["chart"], shot["dice"], shot["stand_ins"], shot["result"]}),
                   R"(["artillery",[9],[],{"morale_hits":3,"base_hits":0}])");
        QVERIFY(!shot["steps"].empty());
        QCOMPARE(
            Program()
                .json(
                    "republic skirmish-block --skirmisher trained --odds")["odds"][0]["probability"]
                .get<double>(),
            0.6);
        QVERIFY(Program().json("republic hors-de-combat --seed 7")["dice"] ==
                Program().json("republic hors-de-combat --seed 7")["dice"]);
    }

    void badInputIsOneLineAndChangesNothing() {
        const Program cli;
        cli.text("new g --rules republic");
        cli.text("new e --rules eia");
        need(writeFile(cli.folder() / "letter.txt", "Dear umpire"));
        std::filesystem::create_directory(cli.folder() / "broken");
        need(writeFile(cli.folder() / "broken" / "drift.csv", "roll,cells-left\nless,lots\n"));
        const auto bytes = [&] {
            return need(readFile(cli.folder() / "g", Megabytes{1})) +
                   need(readFile(cli.folder() / "e", Megabytes{1}));
        };
        const std::string before = bytes();
        const std::map<std::string, std::string> refusals{
            {"republic artillery --game g --gun m-rifle --range 40", "out of range"},
            {"republic rally --game g --grade green --dice 11", "11"},
            {"republic volley", "artillery"},
            {"republic rally --grade green --charts broken", "drift, row less, column cells-left"},
            {"status letter.txt", "not an Adjutant game"},
            {"new g --rules republic", "exists"},
            {"undo g", "nothing to undo"},
            {"log g --format pdf --output e", "never overwrites"},
            {"log g --output nowhere/log.html", "nowhere"},
            {"republic rally --game e --grade green", "eia"},
            {"eia fight --game e --attacker-chit assault --defender-chit defend --dice 1" + armies_,
             "too few dice"},
            {"eia fight --game e --attacker-chit assault --defender-chit defend --attacker-guard "
             "1=1" +
                 armies_,
             "guard"}};
        for (const auto& [line, cause] : refusals) {
            const Run refused = cli.run(line);
            QVERIFY2(refused.status == 2 && refused.out.empty() &&
                         std::ranges::count(refused.err, '\n') == 1,
                     (line + ": " + refused.err).c_str());
            CHECK_HOLDS(refused.err, cause);
        }
        QVERIFY(bytes() == before);
    }

    // The same game is played through the window in tests/ui/umpire_test.cpp.
    void aScriptedTwoTurnGame() {
        const Program cli;
        const auto next = [&](int phases) {
            while (phases-- > 0) {
                cli.text("next-phase g");
            }
        };
        const auto play = [&](const std::string& line) {
            return cli.json("republic " + line + " --game g");
        };
        cli.text("new g --rules republic --roster \"" + textOf(dataFile("roster.csv")) + "\"");
        next(1);
        play("maneuver --unit Iron --dice 5");
        play("movement --unit Iron --assault");
        next(1);
        // The guide's last example: 4M 1B, and 1M behind.
        play(
            R"(artillery --unit "Battery A" --joint --range 10.5 --target Texas --tandem-target Georgia --dice 10)");
        next(1);
        // 7 + 1 against 3 - 4 is 9: 4P 2B and a breakthrough. The natural 4 is 1M more, which
        // overloads.
        play("assault --column pitched-battle --attacker Iron --defender Texas --dice 7,3");
        next(1);
        CHECK_TEXT(unitsIn(cli.json("status g")),
                   "Harlow well, Iron unformed 6B 0P, Battery A formed 3B 0P, Calloway well, Texas "
                   "demoralized 1B 5P, Georgia unformed 5B 0P");
        CHECK_TEXT(
            checksIn(cli.json("status g")),
            "rally Texas, rally Georgia, hors-de-combat Calloway, division-panic River Division");
        play("rally --unit Texas --dice 6");   // 0 + 6 - 1 for the lost bases: shaken
        play("rally --unit Georgia --dice 6"); // 18 + 6: formed
        next(4);
        play("hors-de-combat --unit Calloway --near Texas --dice 5,5"); // 5 + 3 base hits: lost
        // Green is the lower of the tie, and 8 - 2 for the lost leader misses its 7.
        QVERIFY(play(R"(division-panic --unit "River Division" --dice 8)")["result"]["reaction"] ==
                "rout");
        next(1);
        play("rally --unit Iron --dice 4"); // 12 + 4: formed
        next(2);
        const Json shot =
            play(R"(artillery --unit "Battery A" --range 4 --target Confederate:Georgia --dice 5)");
        QVERIFY(cli.json(fmt::format("amend g {} --with deep-target",
                                     shot["number"].get<int>()))["result"]["morale_hits"] == 3);
        next(2);
        play("rally --unit Texas --dice 1");   // 5 + 1 - 1: still shaken
        play("rally --unit Georgia --dice 6"); // 6 + 6: rattled
        next(5);
        const Json status = cli.json("status g");
        CHECK_TEXT(jsonText({status["turn"], status["side"], status["phase"]}),
                   R"([3,"Union","command"])");
        CHECK_TEXT(unitsIn(status), "Harlow well, Iron formed 6B 0P, Battery A formed 3B 0P, "
                                    "Calloway lost, Texas shaken 1B 0P, Georgia rattled 5B 0P");
        CHECK_TEXT(checksIn(status), "");
    }

    void undoAndRedoAreListed() {
        const Program cli;
        for (const char* line :
             {"new g --rules republic", "note g first", "undo g", "redo g", "undo g"}) {
            cli.text(line);
        }
        const Json entries = Json::parse(cli.text("log g --format json"))["entries"];
        QCOMPARE(entries.size(), 4U);
        CHECK_TEXT(jsonText({entries[0]["number"], entries[0]["turn"], entries[0]["text"],
                             entries[0]["dice"], entries[0]["undone"]}),
                   R"([1,1,"first",[],true])");
    }

    void aBattleAndItsOdds() {
        const Program cli;
        CHECK_TEXT(
            jsonText(cli.json(
                "eia fight --attacker-chit assault --defender-chit counterattack --dice 4,1,3" +
                armies_)["result"]),
            R"({"outcome":"attacker-wins","rounds":1,"attacker":{"losses":0,"morale_lost":0.0},"defender":{"losses":4,"morale_lost":0.8},"pursuit":{"class":6,"percent":30,"losses":6}})");
        QVERIFY(cli.json("eia fight --attacker-chit assault --defender-chit counterattack --dice "
                         "4,1 --no-pursuit" +
                         armies_)["result"]["pursuit"]
                    .is_null());
        const Json odds = cli.json("eia odds" + armies_);
        QCOMPARE(odds["pairings"].size(), 25U);
        QVERIFY(odds["best"]["attacker"].contains("outflank") &&
                !odds["best"]["defender"].contains("outflank") && odds["best"]["value"] > 0);
    }

    void theOddsSayWhetherTheyAreExact() {
        const Program cli;
        for (const char* effort : {"", " --exact"}) {
            const std::string out = cli.run("eia odds --json" + armies_ + effort).out;
            QVERIFY(Json::parse(out)["exact"] == true && !Json::parse(out).contains("margin"));
        }
    }

    void onlyATerminalGetsTheProgressOfTheOdds() {
        const Program cli;
        CHECK_TEXT(cli.run("eia odds" + armies_).err, "");
        CHECK_HOLDS(
            cli.runOther("script", {"-qc", asText("adjutant-cli eia odds" + armies_), "/dev/null"})
                .out,
            "Counting the odds: 24 of 25 pairs");
    }

    void aPursuitTakesItsDieLikeAnyOtherStep() {
        const Program cli;
        const Run lacking = cli.run(
            "eia fight --json --attacker-chit assault --defender-chit counterattack --dice 4,1" +
            armies_);
        QCOMPARE(lacking.status, 2);
        CHECK_HOLDS(lacking.err, "--no-pursuit stops before it");

        // The victor has lost 4.1 morale in three rounds, for which the table has no class.
        const std::string spent =
            "eia fight --json --attacker-chit assault --defender-chit counterattack --attacker "
            "factors=40,morale=5,strategic=3,tactical=3,cavalry=20 --defender "
            "factors=40,morale=2.9,strategic=3,tactical=3 --dice 1,6,1,6,6,1";
        CHECK_HOLDS(cli.run(spent + ",4").err, "too many dice");
        cli.text("new g --rules eia");
        cli.text(spent + " --game g");
        CHECK_HOLDS(cli.run("eia roll g --dice 4").err, "too many dice");
    }

    void amendFightsTheRestOfABattleAgain() {
        const Program cli;
        const std::string even = "=40,morale=4,strategic=3,tactical=3";
        cli.text("new g --rules eia");
        cli.text(fmt::format(
            "eia begin g --attacker name=A,factors{0} --defender name=D,factors{0}", even));
        for (const char* step : {"seal g attacker assault", "seal g defender counterattack",
                                 "roll g --dice 4", "roll g --dice 6"}) {
            cli.text(std::string("eia ") + step);
        }
        // On table 3-1 a 4 is 10% of 40, and a 1 nothing.
        QCOMPARE(cli.json("status g")["units"][1]["factors"].get<int>(), 36);
        QCOMPARE(cli.json("amend g 4 --dice 1 --reason misread")["number"].get<int>(), 6);
        QCOMPARE(cli.json("status g")["units"][1]["factors"].get<int>(), 40);
        CHECK_LACKS(cli.text("log g"), "has changed");
        CHECK_HOLDS(cli.text("log g"), "misread");
        cli.text("undo g");
        QCOMPARE(cli.json("status g")["units"][1]["factors"].get<int>(), 36);
    }

    void aReleasedGameIsOfferedTheNewerValues() {
        const Program cli;
        std::filesystem::copy_file(dataFile("contract/files/eia.adjutant"), cli.folder() / "g");
        CHECK_HOLDS(cli.text("status g"),
                    "Newer values exist for stand-ins in commanders, pursuit");
        cli.text("charts update g");
        QVERIFY(cli.json("status g")["newer_values"] == false);
        CHECK_HOLDS(cli.run("charts update g").err, "no newer values");
    }

    void chartsAndRostersAreExportedAndChecked() {
        const Program cli;
        cli.text("charts export eia tables");
        QCOMPARE(cli.json("charts check eia tables")["differences"].size(), 0U);
        need(writeFile(cli.folder() / "tables" / "guard.csv",
                       "shift,1,2,3,4,5,6\n1,a,0,1,1,2,2\n2,1,1,2,2,3,b\n"));
        const Run checked = cli.run("charts check eia tables");
        QVERIFY(checked.status == 2 && std::ranges::count(checked.err, '\n') == 2);
        CHECK_HOLDS(cli.run("charts export eia tables").err, "--replace");
        cli.text("charts export republic club.adjcharts");
        CHECK_HOLDS(cli.run("charts export eia club.adjcharts").err, "--replace");
        QCOMPARE(
            cli.json("roster check \"" + textOf(dataFile("roster.csv")) + "\"")["units"].size(),
            6U);
    }

    void everyReaderTellsItsGuessAndTakesAnEncoding() {
        const Program cli;
        need(writeFile(cli.folder() / "r.csv", "side,name,kind,grade,bases\nUnion,Krzy\xBF"
                                               "anowski,infantry,green,4\n"));
        need(writeFile(cli.folder() / "labels.csv", "id,label\ngreen,M\xB3odzi\n"));
        const Run checked = cli.run("roster check r.csv --json");
        CHECK_HOLDS(Json::parse(checked.out)["notices"].at(0).get<std::string>(),
                    "which is a guess");
        CHECK_TEXT(checked.err, "");
        cli.text("new empty --rules republic");
        for (const char* line :
             {"roster check r.csv", "new guessed --rules republic --roster r.csv",
              "roster import empty r.csv", "charts check republic labels.csv",
              "charts use empty labels.csv", "republic rally --grade green --charts labels.csv"}) {
            const Run done = cli.run(line);
            QCOMPARE(done.status, 0);
            CHECK_HOLDS(done.err, "which is a guess");
        }
        for (const auto& [line, text] :
             {std::pair("roster check r.csv", "Krzyżanowski"),
              {"new given --rules republic --roster r.csv", "Krzyżanowski"},
              {"roster import empty r.csv", "Krzyżanowski"},
              {"charts use empty labels.csv", "Młodzi"},
              {"charts check republic labels.csv --json", "Młodzi"},
              {"republic rally --grade green --charts labels.csv", "Młodzi"}}) {
            CHECK_HOLDS(cli.text(std::string(line) + " --encoding windows-1250"), text);
        }
    }

    void everyCommandInTheDocsRuns() {
        QStringList pages{ADJUTANT_SOURCE_DIR "/README.md"};
        for (QDirIterator page(ADJUTANT_SOURCE_DIR "/docs", {"*.md"}, QDir::Files,
                               QDirIterator::Subdirectories);
             page.hasNext();) {
            pages << page.next();
        }
        int commands = 0;
        for (const QString& page : pages) {
            const Program cli;
            std::filesystem::copy_file(dataFile("manual-roster.csv"), cli.folder() / "roster.csv");
            std::filesystem::copy_file(dataFile("house-charts/melee.csv"),
                                       cli.folder() / "melee.csv");
            for (const auto& line : split(
                     replaced(need(readFile(pathOf(page.toStdString()), Megabytes{1})), "\\\n", ""),
                     "\n")) {
                if (!line.starts_with("adjutant-cli ")) {
                    continue;
                }
                // A server runs until it is stopped.
                const Run done = cli.runOther(
                    "sh", {"-c", asText(line.starts_with("adjutant-cli serve")
                                            ? "timeout --preserve-status 2 " + line + " --port 0"
                                            : line)});
                QVERIFY2(done.status == 0, (line + ": " + done.err).c_str());
                ++commands;
            }
        }
        QVERIFY(commands > 20);
    }
};

ADJUTANT_SUITE(CliTest);

} // namespace adjutant::test

#include "cli_test.moc"
