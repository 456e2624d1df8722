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
        phone.evaluate("document.querySelector('[data-chit=outflank]').click(); "
                       "document.querySelector('input').value = 20");
        cli.text("note g \"<img src=x onerror=alert(1)> fog on the heights\"");
        QVERIFY(phone.waitForText("<img src=x onerror=alert(1)> fog on the heights"));
        QVERIFY(phone.evaluate("document.querySelector('img') === null") == true);
        phone.evaluate("document.querySelector('input').value = 60");
        QVERIFY(phone.tap("Seal…") && phone.tap("Yes, seal it") &&
                phone.waitForText("no pinning force"));
        cli.text("note g \"Other news\"");
        QVERIFY(phone.waitForText("Other news") && phone.waitForText("no pinning force"));
        phone.evaluate("document.querySelector('input').value = 20");
        QVERIFY(phone.tap("Seal…") && phone.waitForText("Seal Outflank, with a flank of 20?"));
        phone.shoot("phone-seal");
        CHECK_LACKS(cli.text("log g"), "seals a chit");
        QVERIFY(phone.tap("Yes, seal it"));
        QVERIFY(phone.waitForText("<b>France</b> seals a chit"));
        QVERIFY(phone.evaluate("document.body.innerText.includes('Outflank')") == false);

        server.kill();
        server.waitForFinished();
        QVERIFY(phone.waitForText("Out of touch"));
        cli.text("eia seal g defender defend");
        cli.start(server, fmt::format("serve g --players-roll --port {}", QUrl(link).port()));
        CHECK_TEXT(firstLink(server), link);
        QVERIFY(phone.waitForText(
            "Outflank (flank of 20) against Defend")); // A 4 on 3-1 costs 0.8 morale.
        QVERIFY(phone.tap("Your die") && phone.tap("3") && phone.waitForText("fires"));
        cli.text("eia roll g --dice 4");
        QVERIFY(phone.waitForText("3.0 of 3.8 morale left"));
        phone.shoot("phone-battle");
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
        cli.text("fog g on");
        QVERIFY(ann.waitForText("taken back by the umpire") && ann.tap("Hall") &&
                ann.tap("Texas") && ann.tap("up to 8") && ann.tap("5"));
        QVERIFY(ann.waitFor("!document.querySelector('#foot .struck') && !unsent"));
        QVERIFY(ann.evaluate("document.body.textContent.includes('rattled')") == false);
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
        QVERIFY(ann.tap("7") && ann.waitForText("with 7, did not arrive"));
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
        QVERIFY(ann.waitForText("This link is not valid"));
        CHECK_HOLDS(answerTo(body), "404");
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
        const std::string entry = "document.querySelector('[data-key=\"entry 12\"]')";
        phone.evaluate(entry + ".scrollIntoView({block: 'center'})");
        const double top = phone.evaluate(entry + ".getBoundingClientRect().top");
        cli.text("note g Fresh");
        QVERIFY(phone.waitForText("Fresh"));
        QVERIFY(std::abs(phone.evaluate(entry + ".getBoundingClientRect().top").get<double>() -
                         top) < 1);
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
