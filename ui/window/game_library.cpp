#include "ui/window/game_library.h"

#include "core/base/files/user_folders.h"
#include "core/game/fresh_start.h"
#include "core/session/rule_sets.h"
#include "core/store/format.h"
#include "ui/game/user_library.h"
#include "ui/widgets/qt_text.h"

#include <QDate>
#include <QDir>
#include <QLocale>
#include <QSettings>

namespace adjutant::ui {
namespace {

constexpr auto recentKey = "recentGames";
/// By path: a game's title, and where it stands.
constexpr auto captionsKey = "recentCaptions";

QStringList captionsOf(const Session& session) {
    const Game& game = session.game();
    const Scenario& scenario = game.scenario();
    const int turn = game.moment().turn;
    std::string when = fmt::format("turn {}", turn);
    if (!scenario.winner.empty()) {
        when = "finished";
    } else if (scenario.firstMonth) {
        when = whenText(scenario, *game.charts(), turn);
    } else if (scenario.lastTurn && turn <= *scenario.lastTurn) {
        when += fmt::format(" of {}", *scenario.lastTurn);
    }
    const std::string rules =
        game.rules().charts().empty() ? game.charts()->info.title : titleOf(game.rules());
    return {qs(titleOf(game, session.path())), qs(join({rules, when}, " · "))};
}

QString dayText(QDate day) {
    const QDate today = QDate::currentDate();
    const qint64 ago = day.daysTo(today);
    if (ago == 0 || ago == 1) {
        return ago == 0 ? QObject::tr("today") : QObject::tr("yesterday");
    }
    return QLocale::c().toString(
        day, ago > 0 && ago < 7 ? "dddd" : (day.year() == today.year() ? "d MMMM" : "d MMMM yyyy"));
}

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

void rememberGame(const Session& session) {
    constexpr int mostRemembered = 10;
    QStringList games = recentGames();
    games.prepend(QFileInfo(qs(textOf(session.path()))).absoluteFilePath());
    games.removeDuplicates();
    games = games.mid(0, mostRemembered);
    QSettings settings;
    QVariantMap captions = settings.value(captionsKey).toMap();
    const QStringList now = captionsOf(session);
    // Writing the settings waits for the disk, which an ordinary start need not do.
    if (settings.value(recentKey).toStringList() == games &&
        captions.value(games.front()).toStringList() == now) {
        return;
    }
    captions[games.front()] = now;
    captions.removeIf([&](QVariantMap::iterator known) { return !games.contains(known.key()); });
    settings.setValue(recentKey, games);
    settings.setValue(captionsKey, captions);
}

std::vector<RecentGame> recentGamesAtHand() {
    const QVariantMap captions = QSettings().value(captionsKey).toMap();
    std::vector<RecentGame> games;
    for (const QString& path : recentGames()) {
        if (const QFileInfo file(path); file.exists()) {
            const QStringList known = captions.value(path).toStringList();
            games.push_back({path, known.value(0, qs(titleOfFile(toPath(path)))),
                             (known.mid(1) << dayText(file.lastModified().date())).join(" · ")});
        }
    }
    return games;
}

QString gameInProgress() {
    constexpr qint64 longestEvening = qint64{12} * 60 * 60;
    const QString path = recentGames().value(0);
    const QFileInfo file(path);
    return file.exists() &&
                   file.lastModified().secsTo(QDateTime::currentDateTime()) < longestEvening
               ? path
               : QString();
}

} // namespace adjutant::ui
