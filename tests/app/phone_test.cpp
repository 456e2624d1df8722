#include "core/base/files/files.h"
#include "tests/app/browser.h"
#include "tests/app/program.h"

#include <QUrl>

namespace adjutant::test {

class PhoneTest : public QObject {
    Q_OBJECT

    static QString firstLink(QProcess& server) {
        while (!server.canReadLine() && server.waitForReadyRead()) {
        }
        return QString(server.readLine()).trimmed().section(' ', -1);
    }

    /// The Union's two players each have a brigade, and it is their maneuver phase.
    static void startGame(const Program& cli) {
        need(writeFile(
            cli.folder() / "r.csv",
            "side,player,name,kind,grade,bases,gun\nUnion,Ann,Iron,infantry,veteran,6\nUnion,Ann,"
            "Hall,foot-artillery,veteran,1,m-rifle\nUnion,Bob,Irish,infantry,veteran,"
            "5\nConfederate,Cy,Texas,infantry,average,4\nConfederate,Cy,Reserve,infantry,elite,4"));
        cli.text("new g --rules republic --roster r.csv");
        cli.text("unit set g Reserve --hidden");
        cli.text("next-phase g");
    }

private Q_SLOTS:

    void aPlayerJoinsFollowsSealsAndReconnects() {
        const Program cli;
        cli.text("new g --rules eia");
        cli.text("eia begin g --attacker "
                 "name=<b>France</b>,factors=60,morale=3.8,strategic=5,tactical=5 --defender "
                 "name=Austria,factors=50,morale=3,strategic=2,tactical=3");
        QProcess server;
        cli.start(server, "serve g --port 0");
        const QString link = firstLink(server);
        CHECK_HOLDS(link, "http://127.0.0.1:");

        Browser phone;
        phone.open(link.toStdString());
        QVERIFY(phone.waitForText("Pick a chit for <b>France</b>"));
        QVERIFY(phone.evaluate("document.documentElement.scrollWidth <= 360") == true);
        QVERIFY(phone.tap("Outflank"));
        phone.type("input", "60");
        cli.text("note g \"<img src=x onerror=alert(1)> fog on the heights\"");
        QVERIFY(phone.waitForText("<img src=x onerror=alert(1)> fog on the heights"));
        QVERIFY(phone.evaluate("document.querySelector('img') === null") == true);
        QVERIFY(phone.waitForText("A flank is from 1 to 59 factors"));
        QVERIFY(phone.evaluate("document.querySelector('.seal').disabled && "
                               "document.activeElement.value === '60'") == true);
        phone.shoot("phone-flank");
        phone.type("input", "20");
        QVERIFY(phone.tap("Seal…") && phone.waitForText("Seal Outflank, with a flank of 20?"));
        phone.shoot("phone-seal");
        CHECK_LACKS(cli.text("log g"), "seals a chit");
        QVERIFY(phone.tap("Yes, seal it"));
        QVERIFY(phone.waitForText("<b>France</b> seals a chit"));
        QVERIFY(phone.waitForText("You sealed Outflank, with a flank of 20") &&
                phone.waitForText("Waiting for the chit of Austria"));
        QVERIFY(phone.evaluate("byId('log').innerText.includes('Outflank')") == false);

        server.kill();
        server.waitForFinished();
        QVERIFY(phone.waitForText("Out of touch"));
        cli.text("eia seal g defender defend");
        cli.start(server, fmt::format("serve g --players-roll --port {}", QUrl(link).port()));
        CHECK_TEXT(firstLink(server), link);
        QVERIFY(phone.waitForText(
            "Outflank (flank of 20) against Defend")); // A 4 on 3-1 costs 0.8 morale.
        QVERIFY(phone.tap("Your die: fire, round 1") && phone.waitForText("Let the laptop roll"));
        phone.shoot("phone-battle-die");
        QVERIFY(phone.tap("3") &&
                phone.waitForText("Waiting for the die of Austria: fire, round 1"));
        cli.text("eia roll g --dice 4");
        QVERIFY(phone.waitForText("3.0 of 3.8 morale left"));
        phone.shoot("phone-battle");
        cli.text("eia end g");
        QVERIFY(phone.waitFor("byId('foot').innerText === ''"));
        server.terminate();
        QVERIFY(server.waitForFinished() && server.exitCode() == 0);
    }

    void playersRollAtOnceInFewTaps() {
        const Program cli;
        startGame(cli);
        QProcess server;
        cli.start(server, "serve g --port 0 --players-roll");
        Browser ann;
        Browser bob;
        ann.open(firstLink(server).toStdString());
        bob.open(firstLink(server).toStdString());
        QVERIFY(ann.waitForText("Hall"));
        ann.shoot("phone-tasks");
        QVERIFY(ann.evaluate("document.querySelector('#own li').getBoundingClientRect().bottom < "
                             "320 && document.querySelector('header').offsetHeight < 60") == true);
        QVERIFY(ann.tap("Iron") && bob.tap("Irish") && bob.waitForText("Tap the die"));
        bob.shoot("phone-maneuver");
        QVERIFY(ann.tap("10") && bob.tap("1"));
        QVERIFY(ann.waitForText("Iron may do as it likes") && bob.waitForText("(by Ann)"));
        QCOMPARE(ann.taps(), 2);
        CHECK_HOLDS(cli.text("log g"), "(by Bob)");

        // An M Rifle at 8 inches starts on 2M, and a 5 stays there.
        cli.text("next-phase g");
        QVERIFY(ann.waitForText("Artillery phase") && ann.tap("Hall") &&
                ann.waitForText("Tap the target"));
        QVERIFY(ann.evaluate("document.body.textContent.includes('Reserve')") == false);
        QVERIFY(ann.tap("Texas") && ann.tap("up to 8") && ann.waitForText("Tap the die"));
        ann.shoot("phone");
        QVERIFY(ann.tap("5") && ann.waitForText("Texas is rattled"));
        QCOMPARE(ann.taps(), 2 + 4);
        ann.shoot("phone-result");

        QCOMPARE(cli.run("undo g").status, 2);
        cli.text("void g 6");
        QVERIFY(ann.waitForText("taken back by the umpire") && ann.waitForText("marker off Texas"));
        ann.shoot("phone-taken-back");
        cli.text("fog g on");
        QVERIFY(ann.waitForText("Fog of war falls"));
        QVERIFY(ann.tap("Hall") && ann.tap("Texas") && ann.tap("up to 8") && ann.tap("5"));
        QVERIFY(ann.waitFor("!document.querySelector('#foot .struck') && !unsent"));
        QVERIFY(ann.evaluate("document.body.textContent.includes('rattled')") == false);
        server.terminate();
        QVERIFY(server.waitForFinished());
    }

    void withNoUmpireAPlayerChangesTheirOwnCorps() {
        const Program cli;
        need(writeFile(cli.folder() / "r.csv",
                       "power,name,infantry\nFrance,Davout,14\nAustria,Mack,9"));
        cli.text("new g --rules eia --roster r.csv");
        cli.text("fog g no-umpire");
        QProcess server;
        cli.start(server, "serve g --port 0");
        Browser phone;
        phone.open(firstLink(server).toStdString());
        QVERIFY(phone.tap("Davout") && phone.tap("-2") && phone.waitForText("infantry 14 → 12"));
        phone.type("input[aria-label=Reason]", "foraging");
        QVERIFY(phone.waitForText("(reason: foraging)"));
        phone.shoot("phone-change");
        QVERIFY(phone.tap("Log it") && phone.waitForText("12 inf"));
        QVERIFY(phone.evaluate("document.body.textContent.includes('9 inf')") == false);
        CHECK_HOLDS(cli.text("log g --side spectator"), "France changes its units");
        server.terminate();
        QVERIFY(server.waitForFinished());
    }

    void aRollThatIsLostIsSentAgainAndLoggedOnce() {
        const Program cli;
        startGame(cli);
        QProcess server;
        cli.start(server, "serve g --port 0 --players-roll");
        const QString link = firstLink(server);
        const auto restart = [&](const std::string& options) {
            server.kill();
            server.waitForFinished();
            server.readAll();
            cli.start(server, fmt::format("serve g --port {} {}", QUrl(link).port(), options));
            return firstLink(server);
        };
        Browser ann;
        ann.open(link.toStdString());
        QVERIFY(ann.tap("Iron") && ann.waitForText("Tap the die"));
        server.kill();
        server.waitForFinished();
        QVERIFY(ann.tap("7") && ann.waitForText("with 7, got no answer. It may have arrived"));
        ann.shoot("phone-lost");
        const std::string body = jsonText(ann.evaluate("unsent.body"));
        restart("--players-roll");
        ann.evaluate("document.title = 'before'; location.reload()");
        QVERIFY(ann.waitFor("document.title === 'Adjutant'") && ann.tap("Send it again") &&
                ann.waitForText("die 7"));

        restart("");
        const auto answerTo = [&](const std::string& sent) {
            ann.evaluate("window.heard = ''; post('roll', " + sent +
                         ").then((reply) => { heard = reply.status + ' ' + reply.text; })");
            return ann.waitFor("heard !== ''") ? ann.evaluate("heard").get<std::string>() : "";
        };
        CHECK_TEXT(answerTo(body), R"(200 {"number":3})");
        CHECK_HOLDS(answerTo(R"({id: 'other', chart: 'maneuver', options: {unit: 'Hall'}})"),
                    "403");
        QCOMPARE(cli.json("status g")["entries"].get<int>(), 3);

        QVERIFY(restart("--players-roll --new-links") != link);
        QVERIFY(ann.waitFor("document.body.innerText.trim() === 'This link is not valid. Ask the "
                            "umpire for a new one.'"));
        ann.shoot("phone-revoked");
        CHECK_HOLDS(answerTo(body), "404");
        ann.open(link.toStdString());
        QVERIFY(ann.waitFor("!window.post && innerWidth === 360 && "
                            "document.body.innerText.startsWith('This link')"));
        server.terminate();
        QVERIFY(server.waitForFinished());
    }

    void thePageStaysPutWhileAnOldEntryIsRead() {
        const Program cli;
        startGame(cli);
        for (int i = 0; i < 25; ++i) {
            cli.text(fmt::format("note g Old{}", i));
        }
        QProcess server;
        cli.start(server, "serve g --port 0");
        Browser phone;
        phone.open(firstLink(server).toStdString());
        QVERIFY(phone.waitForText("Old0"));
        for (const int number : {12, 26}) {
            const std::string entry =
                fmt::format("document.querySelector(`[data-key='entry {}']`)", number);
            phone.evaluate(entry + ".scrollIntoView({block: 'start'})");
            const double top = phone.evaluate(entry + ".getBoundingClientRect().top");
            cli.text(fmt::format("note g Fresh{}", number));
            QVERIFY(phone.waitForText(fmt::format("Fresh{}", number)));
            QVERIFY(std::abs(phone.evaluate(entry + ".getBoundingClientRect().top").get<double>() -
                             top) < 1);
        }
        phone.evaluate("window.asked = 0; window.direct = fetch.bind(window); window.fetch = "
                       "(...all) => { asked++; return direct(...all); }");
        phone.hide();
        cli.text("note g Unseen");
        QVERIFY(!phone.waitFor("asked > 0", std::chrono::seconds(1)));
        server.terminate();
        QVERIFY(server.waitForFinished());
    }

    void whatIsTappedBeforeTheLaptopAnswersAllCounts() {
        const Program cli;
        cli.text("new g --rules own --charts " + textOf(dataFile("thumbs")));
        QProcess server;
        cli.start(server, "serve g --port 0 --players-roll");
        Browser ann;
        ann.open(firstLink(server).toStdString());
        QVERIFY(ann.tap("Melee") && ann.waitForText("Walls"));
        ann.evaluate("history.back()");
        QVERIFY(ann.waitFor("byId('sheet').hidden") && ann.tap("Melee") && ann.tap("1:2") &&
                ann.waitForText("Let the laptop roll"));

        ann.holdForms(true);
        ann.type("#sheet input", "17:6");
        QVERIFY(ann.tap("Fort") && ann.tap("Flank", Browser::Pace::Hasty) &&
                ann.tap("Walls", Browser::Pace::Hasty));
        QVERIFY(ann.tap("4") && ann.waitForText("Taking your die"));
        ann.shoot("phone-slow");
        ann.holdForms(false);
        QVERIFY(ann.tap("5") && ann.waitForText("Melee (17:6, Walls, Flank): DR"));
        CHECK_HOLDS(cli.text("log g"), "dice 4, 5");

        QVERIFY(ann.tap("Wrong die?") && ann.tap("4"));
        ann.shoot("phone-wrong-die");
        QVERIFY(ann.tap("1") && ann.waitForText("You have told the umpire that it was 4 and 1"));
        ann.shoot("phone-appeal");
        QByteArray told;
        QTRY_VERIFY(
            told.append(server.readAllStandardError()).contains("rolled 4 and 1, not 4 and 5"));
        cli.text("amend g 1 --dice 4,1");
        QVERIFY(ann.waitForText("amended by the umpire"));
        server.terminate();
        QVERIFY(server.waitForFinished());
    }

    void aClumsyPlayerLogsOnlyWhatTheyMeant() {
        const Program cli;
        cli.text("new g --rules own --charts " + textOf(dataFile("thumbs")));
        QProcess server;
        cli.start(server, "serve g --port 0 --players-roll");
        Browser phone;
        phone.open(firstLink(server).toStdString());
        QVERIFY(phone.waitForText("Melee"));
        phone.evaluate(need(readFile(dataFile("../app/thumbs.js"), Megabytes{1})) +
                       "thumbs(1, 8).catch(String).then((said) => { window.verdict = said; })");
        QVERIFY(phone.waitFor("'verdict' in window", std::chrono::minutes(5)));
        CHECK_TEXT(phone.evaluate("verdict").get<std::string>(), "ok");
        server.terminate();
        QVERIFY(server.waitForFinished());
    }

    void aChainPassesBetweenTwoPhones() {
        const Program cli;
        const std::string resources = ADJUTANT_SOURCE_DIR "/resources/";
        cli.text(
            fmt::format("new g --rules own --charts {0}games/volley --roster {0}samples/volley.csv",
                        resources));
        QProcess server;
        cli.start(server, "serve g --port 0 --players-roll");
        Browser crown;
        Browser rebels;
        crown.open(firstLink(server).toStdString());
        rebels.open(firstLink(server).toStdString());
        QVERIFY(crown.tap("Grenadiers") && crown.tap("Militia") &&
                crown.waitForText("Roll 4 dice"));
        crown.shoot("phone-pool");
        QVERIFY(crown.tap("3") && rebels.waitFor("document.querySelector('.due') !== null"));
        rebels.shoot("phone-owed");
        QVERIFY(rebels.tap("Militia") && rebels.waitForText("Roll 3 dice") && rebels.tap("3"));
        QVERIFY(rebels.waitForText("Next: Break test") && rebels.tap("Militia") &&
                rebels.waitForText("Break test: Militia"));
        QVERIFY(rebels.tap("3") && rebels.tap("3") &&
                crown.waitForText("Militia takes 3 hits, is shaken and wavering"));
        crown.shoot("phone-chain");
        server.terminate();
        QVERIFY(server.waitForFinished());
    }

    void theScriptsHaveNoSyntaxThatSafari13Lacks() {
        const QRegularExpression newer(R"(\?\?|\?\.|\|\|=|&&=|\(\?<|\bclass )");
        for (const auto& [name, text] : resourceFiles("web")) {
            QVERIFY2(!name.ends_with(".js") || !asText(text).contains(newer), name.c_str());
        }
    }
};

ADJUTANT_SUITE(PhoneTest);

} // namespace adjutant::test

#include "phone_test.moc"
