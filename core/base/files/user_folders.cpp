#include "core/base/files/user_folders.h"

#include "core/base/files/system.h"

#include <QSettings>
#include <QStandardPaths>

namespace adjutant {
namespace {

QString chosenHome() {
    return qEnvironmentVariable("ADJUTANT_HOME");
}

QString standardFolder(QStandardPaths::StandardLocation location, const QString& below) {
    return QStandardPaths::writableLocation(location) + below;
}

} // namespace

Path userFolder(UserFolder which) {
    const auto either = [](const char* name, const QString& usual) {
        return pathOf((chosenHome().isEmpty() ? usual : chosenHome() + "/" + name).toStdString());
    };
    switch (which) {
    case UserFolder::Games:
        return either("games", standardFolder(QStandardPaths::DocumentsLocation, "/Adjutant"));
    case UserFolder::SpareGames:
        return either("spare-games", standardFolder(QStandardPaths::AppDataLocation, ""));
    case UserFolder::ChartSets:
        return either("chart-sets",
                      standardFolder(QStandardPaths::GenericDataLocation, "/Adjutant/chart-sets"));
    case UserFolder::Links:
        return either("links",
                      standardFolder(QStandardPaths::GenericDataLocation, "/Adjutant/links"));
    case UserFolder::Logs:
        break;
    }
    return either("logs", QString::fromStdString(usualLogFolder()));
}

void placeSettings() {
    if (chosenHome().isEmpty()) {
        return;
    }
    // The native format of Windows and macOS takes no path.
    QSettings::setDefaultFormat(QSettings::IniFormat);
    for (const auto scope : {QSettings::UserScope, QSettings::SystemScope}) {
        QSettings::setPath(QSettings::IniFormat, scope, chosenHome() + "/settings");
    }
}

} // namespace adjutant
