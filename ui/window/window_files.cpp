#include "core/base/files/user_folders.h"
#include "core/game/commands.h"
#include "core/game/fresh_start.h"
#include "core/game/import/sheet_import.h"
#include "core/game/views/report_maker.h"
#include "core/rules/own/rules.h"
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

void MainWindow::openCharts(const Path& path) {
    const auto bundle = readBundle(path);
    const RuleSet& present = document_ ? document_->game().rules() : own::rules();
    const auto found =
        bundle.and_then([&](const Bundle& read) { return rulesOfBundle(read, present); });
    const RuleSet* rules = found.value_or(nullptr);
    const bool fitsThisGame = document_ && rules == &present;
    if (!document_ && rules == nullptr) {
        tellNotOpened(path, found.error());
        return;
    }
    if (!document_ && !rules->charts().empty()) {
        takeUp(startGame(*rules), [this, path] { importCharts(path); });
        return;
    }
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
    offerBanner().sayDismissible(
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
    if (!document_) {
        return true;
    }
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

void MainWindow::askGameToOpen() {
    if (const auto path = askFileToOpen(this, tr("Open a game"),
                                        tr("Adjutant games and rules (*.adjutant *.adjcharts)"))) {
        openGame(*path);
    }
}

void MainWindow::takeUp(Result<Opening> opening, const std::function<void()>& then) {
    if (!opening) {
        noticeBanner().sayDismissible(Banner::Tone::Warning, messageOf(opening.error()));
        return;
    }
    // Later, as the menu or button that asked belongs to the game being closed.
    QMetaObject::invokeMethod(
        this,
        [this, then, next = std::make_shared<Opening>(std::move(*opening))] {
            setSession(std::move(next->session));
            tellOnOpening(next->notice, next->misplaced);
            sizeDocks();
            if (then) {
                then();
            }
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
    (buttons.empty() ? noticeBanner() : offerBanner())
        .sayDismissible(Banner::Tone::Warning, tr("Not opened: %1").arg(qs(error.message)),
                        buttons);
}

void MainWindow::recoverGame(const Path& damaged) {
    if (maySwitchGame()) {
        const Path folder =
            document_ ? document_->session().path().parent_path() : userFolder(UserFolder::Games);
        const Path copy = freeGamePath(folder, titleOfFile(damaged) + " recovered");
        takeUp(makeFolder(folder)
                   .and_then([&] { return Session::recover(damaged, copy); })
                   .map([](Recovery saved) {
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
    if (!document_) {
        const RuleSet& rules = *rulesOfRoster(readFile(path, largestWorkbook).value_or(""));
        tryInNewGame(book->sheets.size() == 1 && holdsUnits(rules, book->sheets.front())
                         ? rules
                         : own::rules(),
                     [this, path] { openSheet(path); });
        return;
    }
    const Game& game = document_->game();
    const bool isUnits = book->sheets.size() == 1 && holdsUnits(game.rules(), book->sheets.front());
    const auto sheet =
        isUnits ? Failure(Error{}) : readSheets(game.rules(), game.charts()->pack, *book);
    if ((sheet && holdsRules(*sheet)) || !rulesUi_->importFile(path)) {
        addChart()->openFile(path);
    }
}

void MainWindow::dropEvent(QDropEvent* event) {
    openFile(toPath(event->mimeData()->urls().value(0).toLocalFile()));
}

void MainWindow::openFile(const Path& path) {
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
