#include "core/base/files/stay_awake.h"

#include <QString>

#if defined(Q_OS_WIN)
#include <windows.h>
#elif defined(Q_OS_MACOS)
#include <QCoreApplication>
#include <QProcess>
#else
#include <QDBusConnection>
#include <QDBusMessage>
#endif

namespace adjutant {

#if defined(Q_OS_WIN)

struct StayAwake::Hold {
    /// Windows keeps one state for the thread, however many ask.
    static inline int count = 0;

    explicit Hold(const QString& /*reason*/) {
        ++count;
        SetThreadExecutionState(ES_CONTINUOUS | ES_SYSTEM_REQUIRED | ES_DISPLAY_REQUIRED);
    }

    ~Hold() {
        if (--count == 0) {
            SetThreadExecutionState(ES_CONTINUOUS);
        }
    }
};

#elif defined(Q_OS_MACOS)

struct StayAwake::Hold {
    QProcess caffeinate;

    explicit Hold(const QString& /*reason*/) {
        caffeinate.start("caffeinate",
                         {"-di", "-w", QString::number(QCoreApplication::applicationPid())});
    }

    ~Hold() {
        caffeinate.kill();
        caffeinate.waitForFinished();
    }
};

#else

/// The desktop lets go when the connection that asked is closed, so each has its own.
struct StayAwake::Hold {
    QString name = QStringLiteral("awake-%1").arg(reinterpret_cast<quintptr>(this));

    explicit Hold(const QString& reason) {
        const QDBusConnection bus =
            QDBusConnection::connectToBus(QDBusConnection::SessionBus, name);
        for (const auto& [service, suffix] :
             {std::pair<QString, QString>("org.freedesktop.ScreenSaver", ""),
              {"org.freedesktop.PowerManagement", ".Inhibit"}}) {
            const QString interface = service + suffix;
            bus.send(QDBusMessage::createMethodCall(service,
                                                    "/" + QString(interface).replace(u'.', u'/'),
                                                    interface, "Inhibit")
                     << QStringLiteral("Adjutant") << reason);
        }
    }

    ~Hold() { QDBusConnection::disconnectFromBus(name); }
};

#endif

StayAwake::StayAwake(const std::string& reason)
    : hold_(std::make_unique<Hold>(QString::fromStdString(reason))) {}

StayAwake::~StayAwake() = default;

} // namespace adjutant
