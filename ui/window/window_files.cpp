#include "core/charts/bundle.h"
#include "core/session/rule_sets.h"
#include "core/store/format.h"
#include "ui/editor/chart_editor.h"
#include "ui/share/share_dialog.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/form_dialog.h"
#include "ui/widgets/qt_text.h"
#include "ui/window/game_library.h"
#include "ui/window/main_window.h"
#include "ui/window/workspace.h"

#include <QDropEvent>
#include <QFileInfo>
#include <QMimeData>

namespace adjutant::ui {

Result<std::unique_ptr<MainWindow>> MainWindow::start(const QString& path) {
    const QString wanted = path.isEmpty() ? recentGames().value(0) : path;
    Result<Session> opened = wanted.isEmpty()
                                 ? fail(Cause::Cancelled, "no game yet")
                                 : Session::open(toPath(QFileInfo(wanted).absoluteFilePath()));
    if (opened) {
        return std::make_unique<MainWindow>(std::move(*opened));
    }
    QString notice;
    ADJ_TRY(Session fresh, startGame(*ruleSets().front(), notice));
    auto window = std::make_unique<MainWindow>(std::move(fresh));
    if (!notice.isEmpty()) {
        window->workspace_->notice().sayDismissible(Banner::Tone::Warning, notice);
    }
    if (!wanted.isEmpty()) {
        window->tellNotOpened(toPath(wanted), opened.error());
    }
    return window;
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
                      "keep it, cancel and choose Save elsewhere.")
                       .arg(qs(trouble->message)),
                   tr("Leave"));
}

void MainWindow::newSampleGame(const RuleSet& rules) {
    if (maySwitchGame()) {
        takeUp(startSampleGame(rules));
    }
}

void MainWindow::takeUp(Result<Session> session) {
    if (!document_->report(session)) {
        return;
    }
    // Later, as the menu or button that asked belongs to the game being closed.
    QMetaObject::invokeMethod(
        this,
        [this, next = std::make_shared<Session>(std::move(*session))] {
            setSession(std::move(*next));
            fitChartList();
        },
        Qt::QueuedConnection);
}

void MainWindow::newGame(const RuleSet& rules) {
    if (!maySwitchGame()) {
        return;
    }
    QString notice;
    takeUp(startGame(rules, notice));
    if (!notice.isEmpty()) {
        QMetaObject::invokeMethod(
            this,
            [this, notice] { workspace_->notice().sayDismissible(Banner::Tone::Warning, notice); },
            Qt::QueuedConnection);
    }
}

void MainWindow::openGame(const Path& path) {
    if (!maySwitchGame()) {
        return;
    }
    if (auto session = Session::open(path)) {
        takeUp(std::move(session));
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
        const QString folder = QFileInfo(qs(textOf(document_->session().path()))).absolutePath();
        takeUp(Session::recover(
            damaged, freePath(folder, tr("%1 recovered").arg(qs(textOf(damaged.stem()))))));
    }
}

Result<Path> MainWindow::askGamePath(const QString& title) {
    return askFileToSave(
        this, title, tr("%1 copy").arg(qs(textOf(document_->session().path().stem()))) + gameEnding,
        tr("Adjutant games (*.adjutant)"), false);
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (event->mimeData()->urls().value(0).isLocalFile()) {
        event->acceptProposedAction();
    }
}

void MainWindow::dropEvent(QDropEvent* event) {
    const Path path = toPath(event->mimeData()->urls().value(0).toLocalFile());
    std::error_code error;
    if (isGameFile(path) || path.extension() == gameEnding) {
        openGame(path);
    } else if (path.extension() == bundleEnding || std::filesystem::is_directory(path, error)) {
        auto* editor = new ChartEditor(*document_, this);
        editor->open();
        editor->importFrom(path);
    } else {
        desk_->importFile(path);
    }
}

} // namespace adjutant::ui
