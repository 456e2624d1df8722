#include "core/game/commands.h"
#include "core/game/fresh_start.h"
#include "core/game/import/sheet_import.h"
#include "core/game/views/report_maker.h"
#include "core/rules/own/samples.h"
#include "core/session/rule_sets.h"
#include "core/store/format.h"
#include "core/tables/files/bundle.h"
#include "ui/editor/chart_editor.h"
#include "ui/game/user_library.h"
#include "ui/own/add_chart_dialog.h"
#include "ui/share/share_dialog.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/dialogs/file_dialogs.h"
#include "ui/widgets/dialogs/form_dialog.h"
#include "ui/widgets/qt_text.h"
#include "ui/window/game_library.h"
#include "ui/window/main_window.h"
#include "ui/window/scenario_dialog.h"
#include "ui/window/workspace.h"

#include <QComboBox>
#include <QDropEvent>
#include <QFileInfo>
#include <QMimeData>

namespace adjutant::ui {

Result<std::unique_ptr<MainWindow>> MainWindow::start(const QString& path) {
    if (const Path file = toPath(path); file.extension() == bundleEnding) {
        return startWithCharts(file);
    }
    const QString wanted = path.isEmpty() ? recentGames().value(0) : path;
    Result<Session> opened = wanted.isEmpty()
                                 ? fail(Cause::Cancelled, "no game yet")
                                 : Session::open(toPath(QFileInfo(wanted).absoluteFilePath()));
    if (opened) {
        return std::make_unique<MainWindow>(std::move(*opened));
    }
    ADJ_TRY(Opening fresh, startGame(*ruleSets().front()));
    auto window = std::make_unique<MainWindow>(std::move(fresh.session));
    window->tellOnOpening(fresh.notice, fresh.misplaced);
    if (!wanted.isEmpty()) {
        window->tellNotOpened(toPath(wanted), opened.error());
    } else {
        window->showWelcome();
    }
    return window;
}

/// In the last game if the charts are for its rules, or else in a new one.
Result<std::unique_ptr<MainWindow>> MainWindow::startWithCharts(const Path& file) {
    const auto rules =
        readBundle(file).and_then([](const Bundle& bundle) { return findRuleSet(bundle.rules); });
    ADJ_TRY(auto window, start({}));
    if (rules && !(*rules)->charts().empty() && *rules != &window->document().game().rules()) {
        window->takeUp(startGame(**rules));
    }
    QMetaObject::invokeMethod(
        window.get(), [shown = window.get(), file] { shown->openCharts(file); },
        Qt::QueuedConnection);
    return window;
}

void MainWindow::openCharts(const Path& path) {
    const auto bundle = readBundle(path);
    const RuleSet* rules = bundle
                               .and_then([this](const Bundle& read) {
                                   return rulesOfBundle(read, document_->game().rules());
                               })
                               .value_or(nullptr);
    const bool fitsThisGame = rules == &document_->game().rules();
    if (rules == nullptr || (fitsThisGame && !rules->charts().empty())) {
        importCharts(path);
        return;
    }
    Faults faults;
    const ChartSetPtr charts =
        compileFiles(*rules, bundle->files, faults, bundle->author,
                     bundle->author == Author::User ? Strictness::New : Strictness::Stored);
    if (!charts && fitsThisGame) {
        importCharts(path);
        return;
    }
    if (!charts) {
        tellNotOpened(path, firstError(faults).error());
        return;
    }
    std::vector<Banner::Button> buttons{{tr("Start a game of it"), [this, rules, charts] {
                                             if (maySwitchGame()) {
                                                 takeUp(startFrom({*rules, setUpEntry(charts)}));
                                             }
                                         }}};
    if (fitsThisGame) {
        buttons.push_back({tr("Use it in this game…"), [this, path] { importCharts(path); }});
    }
    workspace_->offer().sayDismissible(
        Banner::Tone::Notice,
        tr("%1 holds the rules of %2, with %3.")
            .arg(qs(textOf(path.filename())), qs(charts->info.title),
                 qs(counted(static_cast<int>(rules->charts().size() + charts->ownCharts.size()),
                            "chart"))),
        buttons);
}

void MainWindow::importCharts(const Path& path) {
    auto* editor = new ChartEditor(*document_, this);
    editor->open();
    editor->importFrom(path);
}

bool MainWindow::maySwitchGame() {
    return mayLeaveGame() &&
           (!sharing_ || !sharing_->isSharing() ||
            confirm(this, tr("Phones are following this game. Stop sharing it, and go to another?"),
                    tr("Stop sharing")));
}

bool MainWindow::mayLeaveGame() {
    document_->report(document_->retry());
    const auto trouble = document_->trouble();
    if (!trouble) {
        return true;
    }
    return confirm(this,
                   tr("This game is not saved: %1.\n\nWhat the file lacks is lost if you leave. To "
                      "keep it, cancel and choose %2.")
                       .arg(qs(trouble->message), trouble->cause == Cause::Replaced
                                                      ? tr("Keep both")
                                                      : tr("Save elsewhere")),
                   tr("Leave"));
}

void MainWindow::newSampleGame(const RuleSet& rules) {
    if (maySwitchGame()) {
        takeUp(startSampleGame(rules));
    }
}

void MainWindow::takeUp(Result<Opening> opening) {
    if (!document_->report(opening)) {
        return;
    }
    // Later, as the menu or button that asked belongs to the game being closed.
    QMetaObject::invokeMethod(
        this,
        [this, next = std::make_shared<Opening>(std::move(*opening))] {
            setSession(std::move(next->session));
            tellOnOpening(next->notice, next->misplaced);
            sizeDocks();
        },
        Qt::QueuedConnection);
}

void MainWindow::tellOnOpening(const QString& notice, bool misplaced) {
    std::vector<Banner::Button> buttons;
    if (misplaced) {
        buttons.push_back({tr("Save elsewhere…"), [this] { saveElsewhere(); }});
    }
    if (!notice.isEmpty()) {
        workspace_->whereabouts().sayDismissible(Banner::Tone::Warning, notice.trimmed(), buttons);
    }
}

void MainWindow::saveElsewhere() {
    document_->report(askGamePath(tr("Go on in a new file")).and_then([&](const Path& path) {
        return document_->moveTo(path);
    }));
}

void MainWindow::keepBoth() {
    const Path other = document_->session().path();
    document_->report(document_->moveTo(document_->session().pathBeside()));
    if (const Path& own = document_->session().path(); own != other) {
        workspace_->whereabouts().sayDismissible(
            Banner::Tone::Notice,
            tr("Both are kept. This game goes on as %1, and the other copy is still %2.")
                .arg(qs(textOf(own.filename())), qs(textOf(other.filename()))),
            {{tr("Open the other"), [this, other] { openGame(other); }}});
    }
}

void MainWindow::newGame(const RuleSet& rules) {
    if (!maySwitchGame()) {
        return;
    }
    const auto chartSet = std::make_shared<std::string>(usualChartSet(rules));
    FormDialog* dialog = showScenarioDialog(
        tr("New game"), tr("Start"), {}, *loadCharts(rules).value(),
        [this, &rules, chartSet](const Options& scenario) -> Result<> {
            ADJ_TRY(Opening opening, startGame(rules, scenario, *chartSet));
            takeUp(std::move(opening));
            return {};
        },
        this);
    std::vector<std::pair<std::string, std::string>> sets{
        {rules.charts().empty() ? "None yet" : "The built-in ones", ""}};
    for (const std::string& name : libraryFor(rules).names()) {
        sets.emplace_back(name, name);
    }
    for (const own::SampleGame& sample : rules.charts().empty()
                                             ? std::span(own::sampleGames())
                                             : std::span<const own::SampleGame>()) {
        sets.emplace_back("To start from: " + sample.name + ", with " + sample.about,
                          sampleChartSet(sample));
    }
    if (sets.size() > 1) {
        QComboBox* choice = dialog->addChoice(tr("Charts"), sets, *chartSet);
        connect(choice, &QComboBox::currentIndexChanged, dialog,
                [choice, chartSet] { *chartSet = chosenIn(choice); });
    }
}

void MainWindow::editScenario() {
    const Game& game = document_->game();
    showScenarioDialog(
        tr("Title and clock"), tr("Set"), game.scenario(), *game.charts(),
        [this](const Options& options) -> Result<> {
            const Game& now = document_->game();
            if (withOptions(now.scenario(), *now.charts(), options) == now.scenario()) {
                return {};
            }
            return document_->submit(
                [options](const Game& then) { return scenarioEntry(then, options); });
        },
        this);
}

void MainWindow::saveScenario() {
    if (!document_->report(checkMayPrint(document_->game(), Viewer::umpire()))) {
        return;
    }
    const Game& game = document_->game();
    document_->report(
        askFileToSave(this, tr("Save as a scenario"),
                      tr("%1 scenario").arg(qs(titleOf(game, document_->session().path()))),
                      qs(gameEnding), tr("Adjutant games"), Replacing::Never)
            .and_then([&](const Path& path) { return Session::create(path, freshStart(game)); }));
}

void MainWindow::playScenario() {
    if (const auto path =
            askFileToOpen(this, tr("New game from a scenario"), tr("Adjutant games (*.adjutant)"));
        path && maySwitchGame()) {
        takeUp(startScenario(*path));
    }
}

void MainWindow::openGame(const Path& path) {
    if (path.extension() == bundleEnding) {
        openCharts(path);
        return;
    }
    if (!maySwitchGame()) {
        return;
    }
    if (auto session = Session::open(path)) {
        takeUp(Opening{std::move(*session)});
    } else {
        tellNotOpened(path, session.error());
    }
}

void MainWindow::tellNotOpened(const Path& path, const Error& error) {
    qWarning("Not opened: %s", error.message.c_str());
    std::vector<Banner::Button> buttons;
    if (error.cause == Cause::Damaged) {
        buttons.push_back({tr("Recover into a copy"), [this, path] { recoverGame(path); }});
    }
    (buttons.empty() ? workspace_->notice() : workspace_->offer())
        .sayDismissible(Banner::Tone::Warning, tr("Not opened: %1").arg(qs(error.message)),
                        buttons);
}

void MainWindow::recoverGame(const Path& damaged) {
    if (maySwitchGame()) {
        const Path copy = freeGamePath(document_->session().path().parent_path(),
                                       titleOfFile(damaged) + " recovered");
        takeUp(Session::recover(damaged, copy).map([](Recovery saved) {
            return Opening{std::move(saved.session), qs(saved.account + ".")};
        }));
    }
}

Result<Path> MainWindow::askGamePath(const QString& title) {
    return askFileToSave(this, title,
                         tr("%1 copy").arg(qs(titleOfFile(document_->session().path()))),
                         qs(gameEnding), tr("Adjutant games"), Replacing::Never);
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (event->mimeData()->urls().value(0).isLocalFile()) {
        event->acceptProposedAction();
    }
}

/// A chart set, a sheet of rules or an order of battle, by what it holds.
void MainWindow::openSheet(const Path& path) {
    const Game& game = document_->game();
    const auto book = readFile(path, largestWorkbook).and_then([](const std::string& bytes) {
        return readWorkbook(bytes);
    });
    if (!book) {
        tellNotOpened(path, book.error());
        return;
    }
    if (std::ranges::any_of(ruleSets(), [&](const RuleSet* rules) {
            return isChartSet(*book, rules->builtInPack());
        })) {
        openCharts(path);
        return;
    }
    const bool isUnits = book->sheets.size() == 1 && holdsUnits(game.rules(), book->sheets.front());
    const auto sheet =
        isUnits ? Failure(Error{}) : readSheets(game.rules(), game.charts()->pack, *book);
    if ((sheet && holdsRules(*sheet)) || !rulesUi_->importFile(path)) {
        addChart()->openFile(path);
    }
}

void MainWindow::dropEvent(QDropEvent* event) {
    const Path path = toPath(event->mimeData()->urls().value(0).toLocalFile());
    std::error_code error;
    if (isGameFile(path) || path.extension() == gameEnding) {
        openGame(path);
    } else if (path.extension() == bundleEnding || std::filesystem::is_directory(path, error)) {
        openCharts(path);
    } else {
        openSheet(path);
    }
}

} // namespace adjutant::ui
