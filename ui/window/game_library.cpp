#include "ui/window/game_library.h"

#include "core/session/rule_sets.h"
#include "ui/editor/shelf.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/qt_text.h"

#include <QDate>
#include <QDir>
#include <QSettings>
#include <QStandardPaths>

namespace adjutant::ui {
namespace {

constexpr auto recentKey = "recentGames";

Result<Session> createSomewhere(const QString& name, const Game& game) {
    std::optional<Error> firstFailure;
    for (const QString& folder :
         {gamesFolder(), QStandardPaths::writableLocation(QStandardPaths::AppDataLocation),
          QDir::tempPath()}) {
        QDir().mkpath(folder);
        auto session = Session::create(freePath(folder, name), game);
        if (session) {
            return session;
        }
        firstFailure = firstFailure.value_or(session.error());
    }
    return Failure(*firstFailure);
}

} // namespace

Path freePath(const QString& folder, const QString& name) {
    QString path = folder + "/" + name + gameEnding;
    for (int copy = 2; QFileInfo::exists(path); ++copy) {
        path = folder + "/" + name + QStringLiteral(" (%1)").arg(copy) + gameEnding;
    }
    return toPath(path);
}

Result<Session> startGame(const RuleSet& rules, QString& notice) {
    const ChartShelf shelf = shelfFor(rules);
    auto charts = shelf.load(shelf.defaultName());
    if (!charts) {
        notice =
            QObject::tr("This game has the built-in charts, as your default set cannot be read: %1")
                .arg(qs(charts.error().message));
        charts = loadCharts(rules);
    }
    return createSomewhere(qs(titleOf(rules)) + " " + QDate::currentDate().toString(Qt::ISODate),
                           Game(rules, setUpEntry(charts.value())));
}

Result<Session> startSampleGame(const RuleSet& rules) {
    return createSomewhere(QObject::tr("%1 sample").arg(qs(titleOf(rules))), sampleGame(rules));
}

QStringList recentGames() {
    return QSettings().value(recentKey).toStringList();
}

void rememberGame(const Path& path) {
    constexpr int mostRemembered = 10;
    QStringList games = recentGames();
    games.prepend(QFileInfo(qs(textOf(path))).absoluteFilePath());
    games.removeDuplicates();
    games = games.mid(0, mostRemembered);
    // Writing the settings waits for the disk, which an ordinary start need not do.
    if (QSettings settings; settings.value(recentKey).toStringList() != games) {
        settings.setValue(recentKey, games);
    }
}

} // namespace adjutant::ui
