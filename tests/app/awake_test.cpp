#include "tests/app/program.h"
#include "tests/support/suite.h"

#include <QDBusConnection>
#include <QDBusConnectionInterface>
#include <QDBusContext>
#include <QDBusMessage>
#include <QProcess>

namespace adjutant::test {

/// Stands in for a Linux desktop.
class ScreenSaver : public QObject, protected QDBusContext {
    Q_OBJECT
    Q_CLASSINFO("D-Bus Interface", "org.freedesktop.ScreenSaver")

public:
    QString asker;

public Q_SLOTS:

    // NOLINTNEXTLINE(readability-identifier-naming): the desktop's name for it.
    uint Inhibit(const QString& /*program*/, const QString& /*reason*/) {
        asker = message().service();
        return 1;
    }
};

class AwakeTest : public QObject {
    Q_OBJECT

private Q_SLOTS:

    void theScreenStaysOnWhileAGameIsShared() {
        QProcess daemon;
        daemon.start("dbus-daemon", {"--session", "--print-address",
                                     "--address=unix:dir=" + asText(textOf(freshFolder()))});
        QVERIFY(daemon.waitForReadyRead());
        const QByteArray address = daemon.readLine().trimmed();
        QDBusConnection bus = QDBusConnection::connectToBus(address, "desktop");
        ScreenSaver saver;
        QVERIFY(bus.registerService("org.freedesktop.ScreenSaver") &&
                bus.registerObject("/org/freedesktop/ScreenSaver", &saver,
                                   QDBusConnection::ExportAllSlots));
        const QByteArray usual = qgetenv("DBUS_SESSION_BUS_ADDRESS");
        qputenv("DBUS_SESSION_BUS_ADDRESS", address);
        const Program cli;
        cli.text("new g --rules own");
        QProcess server;
        cli.start(server, "serve g --port 0");
        qputenv("DBUS_SESSION_BUS_ADDRESS", usual);
        QTRY_VERIFY_WITH_TIMEOUT(!saver.asker.isEmpty(), 20'000);
        QVERIFY(bus.interface()->isServiceRegistered(saver.asker));
        server.terminate();
        QVERIFY(server.waitForFinished() && server.exitCode() == 0);
        QDBusConnection::disconnectFromBus("desktop");
        daemon.terminate();
        QVERIFY(daemon.waitForFinished());
    }
};

ADJUTANT_SUITE(AwakeTest);

} // namespace adjutant::test

#include "awake_test.moc"
