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
        QVERIFY(phone.evaluate("document.documentElement.scrollWidth <= 390") == true);
        phone.evaluate("document.querySelector('[data-chit=outflank]').click(); "
                       "document.querySelector('input').value = 20");
        cli.text("note g \"<img src=x onerror=alert(1)> fog on the heights\"");
        QVERIFY(phone.waitForText("<img src=x onerror=alert(1)> fog on the heights"));
        QVERIFY(phone.evaluate("document.querySelector('img') === null") == true);
        phone.shoot("phone");

        phone.evaluate("document.querySelector('.seal').click()");
        QVERIFY(phone.waitForText("<b>France</b> seals a chit"));
        QVERIFY(phone.evaluate("document.body.innerText.includes('Outflank')") == false);

        server.kill();
        server.waitForFinished();
        QVERIFY(phone.waitForText("Out of touch"));
        cli.text("eia seal g defender defend");
        cli.start(server, fmt::format("serve g --port {}", QUrl(link).port()));
        CHECK_TEXT(firstLink(server), link);
        QVERIFY(phone.waitForText("Outflank (flank of 20) against Defend"));
        server.terminate();
        QVERIFY(server.waitForFinished() && server.exitCode() == 0);
    }
};

ADJUTANT_SUITE(PhoneTest);

} // namespace adjutant::test

#include "phone_test.moc"
