// The window while no game is open, and how it comes to have one.
#include "core/rules/own/rules.h"
#include "core/session/rule_sets.h"
#include "core/tables/files/bundle.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/dialogs/file_dialogs.h"
#include "ui/widgets/qt_text.h"
#include "ui/window/main_window.h"
#include "ui/window/start_page.h"
#include "ui/window/workspace.h"

#include <QApplication>
#include <QDialog>
#include <QDockWidget>
#include <QFile>
#include <QFileInfo>
#include <QLayout>
#include <QStatusBar>
#include <QToolBar>

namespace adjutant::ui {

std::unique_ptr<MainWindow> MainWindow::start(const QString& path) {
    if (const Path file = toPath(path); file.extension() == bundleEnding) {
        return startWithCharts(file);
    }
    const QString wanted = path.isEmpty() ? gameInProgress() : path;
    if (wanted.isEmpty()) {
        return std::make_unique<MainWindow>();
    }
    Result<Session> opened = Session::open(toPath(QFileInfo(wanted).absoluteFilePath()));
    if (opened) {
        return std::make_unique<MainWindow>(std::move(*opened));
    }
    auto window = std::make_unique<MainWindow>();
    window->tellNotOpened(toPath(wanted), opened.error());
    return window;
}

/// In the game in progress if the charts are for its rules, or else in a new one.
std::unique_ptr<MainWindow> MainWindow::startWithCharts(const Path& file) {
    const auto rules =
        readBundle(file).and_then([](const Bundle& bundle) { return findRuleSet(bundle.rules); });
    auto window = start({});
    if (rules && !(*rules)->charts().empty() && window->document_ &&
        *rules != &window->document().game().rules()) {
        window->showStartPage();
    }
    QMetaObject::invokeMethod(
        window.get(), [shown = window.get(), file] { shown->openCharts(file); },
        Qt::QueuedConnection);
    return window;
}

void MainWindow::showStartPage() {
    closeGame();
    unfoldDocks();
    gameLayout_ = saveState();
    for (QWidget* part :
         std::initializer_list<QWidget*>{turnBar_, unitsDock_, historyDock_, statusBar()}) {
        part->hide();
    }
    setWindowTitle(tr("Start — Adjutant"));
    buildMenus();
    centralWidget()->layout()->addWidget(startPage_ = new StartPage);
    startPage_->show();
    startPage_->setFocus();
    connect(startPage_, &StartPage::recentAsked, this,
            [this](const QString& path) { openGame(toPath(path)); });
    connect(startPage_, &StartPage::openAsked, this, &MainWindow::askGameToOpen);
    connect(startPage_, &StartPage::newGameAsked, this,
            [this](const RuleSet* rules) { newGame(*rules); });
    connect(startPage_, &StartPage::chartsAsked, this,
            [this](const RuleSet* rules) { takeUp(startGame(*rules)); });
    connect(startPage_, &StartPage::sampleAsked, this,
            [this](const RuleSet* rules) { takeUp(startSampleGame(*rules)); });
    connect(startPage_, &StartPage::pasteAsked, this,
            [this] { tryInNewGame(own::rules(), [this] { addChart(); }); });
    connect(startPage_, &StartPage::sheetAsked, this, [this] {
        if (const auto path = askFileToOpen(this, tr("Your rules sheet"),
                                            tr("Workbooks, tables and chart sets (*.xlsx *.ods "
                                               "*.csv *.tsv *.txt *.md *.html *.adjcharts)"))) {
            openFile(*path);
        }
    });
    connect(startPage_, &StartPage::ownSampleAsked, this,
            [this](const own::SampleGame* sample) { takeUp(startFrom(sample->game())); });
    connect(startPage_, &StartPage::ownRulesAsked, this, [this](const own::SampleGame* sample) {
        takeUp(startGame(own::rules(), {}, sampleChartSet(*sample)), [this] { editRules(); });
    });
}

void MainWindow::tryInNewGame(const RuleSet& rules, const std::function<void()>& openDialog) {
    takeUp(startGame(rules), [this, openDialog] {
        openDialog();
        const auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
        if (dialog == nullptr) {
            return;
        }
        connect(dialog, &QDialog::rejected, document_.get(), [this] {
            // Later, as the dialog goes with the game.
            QMetaObject::invokeMethod(this, &MainWindow::dropGameIfEmpty, Qt::QueuedConnection);
        });
    });
}

void MainWindow::dropGameIfEmpty() {
    if (document_ && document_->game().size() == 0) {
        const QString path = qs(textOf(document_->session().path()));
        closeGame();
        QFile::remove(path);
        showStartPage();
    }
}

Banner& MainWindow::noticeBanner() const {
    return document_ ? workspace_->notice() : startPage_->notice();
}

Banner& MainWindow::offerBanner() const {
    return document_ ? workspace_->offer() : startPage_->notice();
}

} // namespace adjutant::ui
