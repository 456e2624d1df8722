#include "ui/window/game_library.h"

#include "core/base/files/user_folders.h"
#include "core/game/fresh_start.h"
#include "core/session/rule_sets.h"
#include "core/store/format.h"
#include "ui/game/user_library.h"
#include "ui/widgets/qt_text.h"

#include <QDate>
#include <QDir>
#include <QSettings>

namespace adjutant::ui {
namespace {

constexpr auto recentKey = "recentGames";

Result<Session> createIn(const Path& folder, const QString& title, const Game& game) {
    ADJ_CHECK(makeFolder(folder));
    return Session::create(freeGamePath(folder, title.toStdString()), game);
}

Result<Opening> createSomewhere(const QString& title, const Game& game) {
    auto usual = createIn(userFolder(UserFolder::Games), title, game);
    if (usual) {
        return Opening{std::move(*usual)};
    }
    const QString temporary =
        QObject::tr(" That is a temporary folder, which the system may empty.");
    for (const auto& [folder, warning] : {std::pair(userFolder(UserFolder::SpareGames), QString()),
                                          std::pair(toPath(QDir::tempPath()), temporary)}) {
        if (auto session = createIn(folder, title, game)) {
            return Opening{std::move(*session),
                           QObject::tr("%1. This game is kept in %2 instead.%3")
                               .arg(messageOf(usual.error()), qs(textOf(folder)), warning),
                           true};
        }
    }
    return Failure(usual.error());
}

Result<Opening> createForToday(const Game& game) {
    constexpr int longestInName = 60;
    const std::string& title = game.scenario().title;
    return createSomewhere(
        qs(fileNameFor(nameOr(title, game.rules().charts().empty()
                                         ? nameOr(game.charts()->info.title, titleOf(game.rules()))
                                         : titleOf(game.rules()))))
                .left(longestInName) +
            " " + QDate::currentDate().toString(Qt::ISODate),
        game);
}

} // namespace

std::string usualChartSet(const RuleSet& rules) {
    // Rules with no charts of their own are another game each time.
    return rules.charts().empty() ? "" : libraryFor(rules).defaultName();
}

Result<Opening> startGame(const RuleSet& rules, const Options& scenario,
                          const std::optional<std::string>& chartSet) {
    const auto sample = std::ranges::find(own::sampleGames(), chartSet, sampleChartSet);
    const auto own = sample != own::sampleGames().end()
                         ? sample->charts()
                         : libraryFor(rules).load(chartSet.value_or(usualChartSet(rules)));
    const ChartSetPtr charts = own ? *own : loadCharts(rules).value();
    ADJ_TRY(const Scenario asked, withOptions({}, *charts, scenario));
    ADJ_TRY(Opening opening, createForToday(Game(rules, setUpEntry(charts, nullptr, asked))));
    if (!own) {
        opening.notice +=
            QObject::tr(" This game has the built-in charts, as your set cannot be read: %1")
                .arg(qs(own.error().message));
    }
    return opening;
}

Result<Opening> startFrom(const Game& game) {
    return createForToday(game);
}

// No file has such a name.
std::string sampleChartSet(const own::SampleGame& sample) {
    return "sample/" + sample.id;
}

Result<Opening> startSampleGame(const RuleSet& rules) {
    return createSomewhere(QObject::tr("%1 sample").arg(qs(titleOf(rules))), sampleGame(rules));
}

Result<Opening> startScenario(const Path& file) {
    ADJ_TRY(const Session source, Session::open(file));
    return createForToday(freshStart(source.game()));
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
