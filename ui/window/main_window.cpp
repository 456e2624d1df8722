#include "ui/window/main_window.h"

#include "core/base/files/system.h"
#include "core/game/newer_values.h"
#include "core/session/rule_sets.h"
#include "ui/display/table_display.h"
#include "ui/editor/chart_editor.h"
#include "ui/editor/newer_values_dialog.h"
#include "ui/own/own_rules_ui.h"
#include "ui/share/share_dialog.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/big_button.h"
#include "ui/widgets/qt_text.h"
#include "ui/window/game_library.h"
#include "ui/window/history/history_view.h"
#include "ui/window/manual.h"
#include "ui/window/rule_set_uis.h"
#include "ui/window/start_page.h"
#include "ui/window/turn_bar.h"
#include "ui/window/workspace.h"

#include <QBoxLayout>
#include <QCloseEvent>
#include <QDockWidget>
#include <QLabel>
#include <QMenuBar>
#include <QPushButton>
#include <QScreen>
#include <QSettings>
#include <QStatusBar>
#include <QToolBar>

namespace adjutant::ui {
namespace {
QString pageKey(const Game& game) {
    return "page/" + qs(game.rules().id());
}
} // namespace

MainWindow::MainWindow(std::optional<Session> session)
    : turnBar_(addToolBar(tr("Turn"))), unitsDock_(addDock(tr("Units"), Qt::LeftDockWidgetArea)),
      historyDock_(addDock(tr("Turn history"), Qt::RightDockWidgetArea)), strip_(plainLabel()),
      standIns_(new BigButton(tr("Check them against your sheet"), BigButton::Look::Link)),
      shared_(plainLabel()), saved_(plainLabel()) {
    setAcceptDrops(true);
    turnBar_->setObjectName("turn");
    turnBar_->setMovable(false);
    turnBar_->setContentsMargins(0, 0, 0, 0);
    turnBar_->layout()->setContentsMargins(0, 0, 0, 0);
    turnBar_->toggleViewAction()->setVisible(false);
    strip_->setAccessibleName(tr("Info strip"));
    strip_->setMinimumWidth(1);
    standIns_->setFocusPolicy(Qt::NoFocus);
    connect(standIns_, &BigButton::clicked, this,
            [this] { (new ChartEditor(*document_, this))->open(); });
    saved_->setAccessibleName(tr("Saved"));

    // It outlasts each game, or the docks would take its room.
    setCentralWidget(new QWidget);
    (new QVBoxLayout(centralWidget()))->setContentsMargins(0, 0, 0, 0);
    firstLayout_ = saveState();
    if (session) {
        setSession(std::move(*session));
    }
    statusBar()->setContentsMargins(space::gap, 0, space::gap, 0);
    for (QLabel* label : {strip_, shared_, saved_}) {
        label->setForegroundRole(QPalette::PlaceholderText);
    }

    statusBar()->setSizeGripEnabled(false);
    statusBar()->addPermanentWidget(strip_);
    statusBar()->addPermanentWidget(standIns_);
    statusBar()->addPermanentWidget(new QWidget, 1);
    statusBar()->addPermanentWidget(shared_);
    statusBar()->addPermanentWidget(saved_);

    const QSettings settings;
    if (!restoreGeometry(settings.value("geometry").toByteArray())) {
        // Leaves room for the frame and the title bar.
        resize(QSize(1366, 740).boundedTo(screen()->availableSize() -
                                          QSize(onWindows ? 16 : 0, onWindows ? 40 : 28)));
    }
    sizedFor_ = width();
    if (!restoreState(settings.value("layout").toByteArray())) {
        sizeDocks();
    }
    if (!document_) {
        showStartPage();
    }
}

void MainWindow::sizeDocks() {
    constexpr int laptop = 1366;
    sizedFor_ = width();
    if (!document_) {
        return;
    }
    const int units = unitsDock_->widget()->minimumSizeHint().width();
    resizeDocks(
        {unitsDock_, historyDock_},
        {std::max(units, em(this) * 12) * std::clamp(width(), laptop, laptop * 5 / 4) / laptop,
         width() * 18 / 100},
        Qt::Horizontal);
}

void MainWindow::resetLayout() {
    folded_.reset();
    restoreState(firstLayout_);
    for (QDockWidget* dock : {unitsDock_, historyDock_}) {
        dock->show();
    }
    sizeDocks();
    foldDocksIfCramped();
}

MainWindow::~MainWindow() {
    closeGame();
}

QDockWidget* MainWindow::addDock(const QString& title, Qt::DockWidgetArea area) {
    auto* dock = new QDockWidget(title, this);
    dock->setObjectName(title);
    dock->setFeatures(QDockWidget::DockWidgetClosable);
    // An empty widget needs a layout to have a size, or Qt warns.
    auto* noTitle = new QWidget;
    (new QHBoxLayout(noTitle))->setContentsMargins(0, 0, 0, 0);
    dock->setTitleBarWidget(noTitle);
    addDockWidget(area, dock);
    return dock;
}

/// Everything that refers to the game goes before the game does.
void MainWindow::closeGame() {
    if (!document_) {
        return;
    }
    QSettings().setValue(pageKey(document_->game()), qs(workspace_->page().id.text));
    rememberGame(document_->session());
    takeDown();
    delete sharing_;
    delete findChild<TableDisplay*>();
    document_.reset();
}

/// All but the sharing, the table display and the manual, which show no secret.
void MainWindow::takeDown() {
    menuBar()->clear();
    for (QWidget* child : findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
        if (child->isWindow() && child != sharing_ && !isManual(*child) &&
            qobject_cast<TableDisplay*>(child) == nullptr) {
            delete child;
        }
    }
    for (QDockWidget* dock : {unitsDock_, historyDock_}) {
        delete dock->widget();
    }
    qDeleteAll(turnBar_->actions());
    delete workspace_;
    rulesUi_.reset();
}

void MainWindow::putUp() {
    rulesUi_ = makeRuleSetUi(*document_);
    workspace_ = new Workspace(*document_, *rulesUi_);
    centralWidget()->layout()->addWidget(workspace_);
    workspace_->show();
    buildMenus();
    auto* bar = new TurnBar(*document_);
    bar->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    turnBar_->addWidget(bar);
    fillDocks();

    connect(bar, &TurnBar::chartAsked, workspace_,
            [this](const ChartId& chart) { workspace_->choosePage(rulesUi_->pageOf(chart)); });
    connect(bar, &TurnBar::nextAsked, workspace_, &Workspace::nextPhase);
    connect(bar, &TurnBar::toDoAsked, rulesUi_.get(), &RuleSetUi::openNextTask);
    connect(rulesUi_.get(), &RuleSetUi::unitsAsked, unitsDock_, &QWidget::show);
    connect(workspace_, &Workspace::saveElsewhereAsked, this, &MainWindow::saveElsewhere);
    connect(workspace_, &Workspace::keepBothAsked, this, &MainWindow::keepBoth);
}

void MainWindow::setSession(Session session) {
    closeGame();
    if (startPage_) {
        takeDown();
        delete startPage_;
        restoreState(gameLayout_);
        statusBar()->show();
    }
    document_ = std::make_unique<GameDocument>(std::move(session));
    if (isVisible()) {
        foldDocksIfCramped();
    }
    document_->askBeforeLiftingFog([this] { return mayLiftFog(); });
    putUp();
    // Whatever was on show was for other eyes. Queued, as a menu or a dialog that goes may have
    // asked.
    connect(
        document_.get(), &GameDocument::viewerChanged, this,
        [this] {
            const PageId page = workspace_->page().id;
            takeDown();
            putUp();
            workspace_->showPage(page);
        },
        Qt::QueuedConnection);
    connect(document_.get(), &GameDocument::moved, this, [this] {
        workspace_->whereabouts().hide();
        rememberGame(document_->session());
    });

    connect(document_.get(), &GameDocument::grew, this, &MainWindow::showStatus);

    connect(document_.get(), &GameDocument::troubleChanged, this, &MainWindow::showStatus);

    rememberGame(document_->session());
    qInfo("Opened a game of %d entries", document_->game().size());
    shared_->clear();
    showStatus();
    // A new game does not start where the last one ended. It may have a note already.
    const Game& game = document_->game();
    const bool isNew = game.size() == 0 ||
                       (game.size() == 1 && game.entry(EntryNumber{1}).kind == EntryKind::Note);
    workspace_->showPage({isNew ? "" : QSettings().value(pageKey(game)).toString().toStdString()});
    showFirstHints();
}

void MainWindow::fillDocks() {
    unitsDock_->setWidget(rulesUi_->makeUnitsView());
    auto* right = new QWidget;
    auto* column = new QVBoxLayout(right);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(2);
    column->addWidget(rulesUi_->makeOwedView());
    column->addWidget(history_ = new HistoryView(*document_, *rulesUi_), 1);
    historyDock_->setWidget(right);
    connect(history_, &HistoryView::done, workspace_, &Workspace::focusPanel);
}

void MainWindow::showStatus() {
    const Game& game = document_->game();
    const int standIns = game.charts()->standIns();
    const Path& path = document_->session().path();
    setWindowTitle(tr("%1 — Adjutant").arg(qs(titleOf(game, path)).replace("[*]", "[*][*]")));
    strip_->setText(qs(join(
        {game.charts()->info.strip(), standIns > 0 ? "dotted values are stand-ins" : ""}, " · ")));
    strip_->setToolTip(plainTip(
        qs(join({counted(standIns, "stand-in") + " left", game.charts()->info.notice}, "\n"))));
    standIns_->setVisible(standIns > 0);
    saved_->setText(document_->trouble() ? tr("NOT SAVED") : tr("Saved"));
    saved_->setToolTip(plainTip(qs(textOf(path))));
}

void MainWindow::offerNewerValues() {
    constexpr auto declinedKey = "newerValuesDeclined";
    const QString path = qs(textOf(document_->session().path()));
    const std::string text = QSettings().value(declinedKey).toStringList().contains(path)
                                 ? ""
                                 : newerValuesText(document_->game());
    if (text.empty()) {
        return;
    }
    Banner* banner = &workspace_->hint();
    const auto decline = [=] {
        QSettings().setValue(declinedKey, QSettings().value(declinedKey).toStringList() << path);
        banner->hide();
    };
    banner->say(Banner::Tone::Notice, tr("%1. This game still has the old ones.").arg(qs(text)),
                {{tr("See the newer values…"), [this] { showNewerValues(*document_, this); }},
                 {tr("Keep the old"), decline}});
    connect(document_.get(), &GameDocument::grew, banner, [this, banner](EntryNumber first) {
        if (document_->game().entry(first).kind == EntryKind::Charts &&
            newerValuesText(document_->game()).empty()) {
            banner->hide();
        }
    });
}

void MainWindow::offerFirstChart() {
    Banner* banner = &workspace_->hint();
    banner->sayDismissible(
        Banner::Tone::Notice,
        tr("This game has no charts yet. Copy a table from your rules, and add it."),
        {{tr("Write its rules…"), [this] { editRules(); }},
         {tr("Add a chart…"), [this] { addChart(); }},
         {tr("Sides and phases…"), [this] { showOutlineDialog(*document_, this); }}});
    connect(document_.get(), &GameDocument::chartsChanged, banner, [this, banner] {
        if (!document_->game().charts()->ownCharts.empty()) {
            banner->hide();
        }
    });
}

void MainWindow::showFirstHints() {
    const Game& game = document_->game();
    if (ShareDialog::wasLeftOn(document_->session().path())) {
        workspace_->offer().sayDismissible(
            Banner::Tone::Notice,
            tr("This game was being shared with phones. Their links still hold."),
            {{tr("Share again"), [this] {
                  workspace_->offer().hide();
                  sharing().start();
                  sharing().setVisible(!sharing().isSharing());
              }}});
    }
    if (game.rules().charts().empty() && game.charts()->ownCharts.empty()) {
        offerFirstChart();
        return;
    }
    offerNewerValues();
}

void MainWindow::unfoldDocks() {
    for (QDockWidget* dock :
         std::exchange(folded_, std::nullopt).value_or(std::vector<QDockWidget*>{})) {
        dock->show();
    }
}

void MainWindow::foldDocksIfCramped() {
    constexpr int linesForThreeColumns = 50;
    const bool cramped = width() < em(this) * linesForThreeColumns;
    if (!document_ || cramped == folded_.has_value()) {
        return;
    }
    if (!cramped) {
        unfoldDocks();
        return;
    }
    folded_.emplace();
    for (QDockWidget* dock : {unitsDock_, historyDock_}) {
        if (!dock->isHidden()) {
            folded_->push_back(dock);
        }
        dock->hide();
    }
}

void MainWindow::changeEvent(QEvent* event) {
    QMainWindow::changeEvent(event);
    if (event->type() != QEvent::FontChange || !isVisible()) {
        return;
    }
    foldDocksIfCramped();
    // Queued, as the docks' contents may not have their new font yet.
    QMetaObject::invokeMethod(this, &MainWindow::sizeDocks, Qt::QueuedConnection);
}

void MainWindow::resizeEvent(QResizeEvent* event) {
    QMainWindow::resizeEvent(event);
    foldDocksIfCramped();
    if (std::abs(width() - sizedFor_) * 20 > sizedFor_) {
        sizeDocks();
    }
}

void MainWindow::closeEvent(QCloseEvent* event) {
    if (!mayLeaveGame()) {
        event->ignore();
        return;
    }
    unfoldDocks();

    QSettings settings;
    settings.setValue("geometry", saveGeometry());
    settings.setValue("layout", document_ ? saveState() : gameLayout_);
}

} // namespace adjutant::ui
