#include "core/game/commands.h"
#include "core/game/undo.h"
#include "core/game/views/game_views.h"
#include "core/rules/own/samples.h"
#include "core/session/rule_sets.h"
#include "ui/chart/stats_form.h"
#include "ui/display/table_display.h"
#include "ui/editor/chart_editor.h"
#include "ui/editor/newer_values_dialog.h"
#include "ui/own/add_chart_dialog.h"
#include "ui/own/rules/rules_editor.h"
#include "ui/report/report_dialog.h"
#include "ui/share/my_units_dialog.h"
#include "ui/share/share_dialog.h"
#include "ui/widgets/dialogs/file_dialogs.h"
#include "ui/widgets/dialogs/form_dialog.h"
#include "ui/widgets/qt_text.h"
#include "ui/window/appearance.h"
#include "ui/window/game_library.h"
#include "ui/window/history/history_view.h"
#include "ui/window/main_window.h"
#include "ui/window/manual.h"
#include "ui/window/side_dialogs.h"
#include "ui/window/workspace.h"

#include <QActionGroup>
#include <QCheckBox>
#include <QDockWidget>
#include <QLabel>
#include <QMenuBar>

namespace adjutant::ui {

void MainWindow::buildMenus() {
    qDeleteAll(menuBar()->findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
    addGameMenu();
    if (!document_) {
        addViewMenu();
        addHelpMenu();
        return;
    }
    addPlayMenu();
    addChartsMenu();
    QMenu* units = menuBar()->addMenu(tr("&Units"));
    if (!document_->game().hasUmpire()) {
        units->addAction(tr("&My units…"), QKeySequence("Ctrl+M"), this, [this] {
            showMyUnits(*document_, sharing_ ? sharing_->links() : std::map<Seat, std::string>{},
                        this);
        });
    }
    rulesUi_->addUnitActions(*units);
    QAction* stats = units->addAction(tr("Stats of &your own…"), this,
                                      [this] { showStatsOfAnyone(*document_, this); });
    connect(units, &QMenu::aboutToShow, stats,
            [this, stats] { stats->setVisible(document_->game().charts()->rulebook->hasStats); });
    addTableMenu();
    addViewMenu();
    addHelpMenu();
}

void MainWindow::addGameMenu() {
    QMenu* menu = menuBar()->addMenu(tr("&Game"));
    if (document_) {
        menu->addAction(tr("Start pa&ge"), this, [this] {
            if (maySwitchGame()) {
                // Later, as this menu goes with the game.
                QMetaObject::invokeMethod(this, &MainWindow::showStartPage, Qt::QueuedConnection);
            }
        });
    }
    for (const RuleSet* rules : ruleSets()) {
        menu->addAction(!rules->charts().empty() ? tr("&New %1 game").arg(qs(titleOf(*rules)))
                                                 : tr("&New game on your own charts"),
                        document_ && rules == &document_->game().rules() ? QKeySequence::New
                                                                         : QKeySequence(),
                        this, [this, rules] { newGame(*rules); });
    }
    menu->addAction(tr("New game &from a scenario…"), this, &MainWindow::playScenario);
    menu->addSeparator();
    menu->addAction(tr("&Open…"), QKeySequence::Open, this, &MainWindow::askGameToOpen);
    QMenu* recent = menu->addMenu(tr("&Recent"));
    connect(recent, &QMenu::aboutToShow, this, [this, recent] {
        recent->clear();
        for (const QString& path : recentGames()) {
            recent->addAction(withoutMnemonic(qs(titleOfFile(toPath(path)))), this,
                              [this, path] { openGame(toPath(path)); });
        }
    });
    if (document_) {
        addSavingActions(*menu);
    }
    menu->addSeparator();
    menu->addAction(tr("&Quit"), QKeySequence("Ctrl+Q"), this, &QWidget::close);
}

void MainWindow::addSavingActions(QMenu& menu) {
    menu.addAction(tr("&Save a copy…"), QKeySequence("Ctrl+S"), this, [this] {
        document_->report(askGamePath(tr("Save a copy")).and_then([&](const Path& path) {
            return document_->session().saveCopy(path);
        }));
    });
    menu.addAction(tr("Save as a s&cenario…"), this, &MainWindow::saveScenario);
    menu.addAction(tr("&Title and clock…"), this, &MainWindow::editScenario);
    menu.addSeparator();
    menu.addAction(tr("Battle report, and other &printouts…"), QKeySequence::Print, this, [this] {
        (new ReportDialog(*document_, sharing_ ? sharing_->links() : std::map<Seat, std::string>{},
                          this))
            ->open();
    });
}

void MainWindow::showHistory() {
    historyDock_->show();
}

void MainWindow::addPlayMenu() {
    QMenu* menu = menuBar()->addMenu(tr("&Play"));
    menu->addAction(tr("&Next phase"), QKeySequence("F5"), workspace_, &Workspace::nextPhase);
    menu->addAction(tr("Next thing to &do"), QKeySequence("F6"), rulesUi_.get(),
                    &RuleSetUi::openNextTask);
    const auto addReversal = [&](const QString& caption, const QList<QKeySequence>& keys,
                                 const Command& command) {
        menu->addAction(caption, this,
                        [this, command] {
                            const Moment before = document_->game().moment();
                            if (document_->perform(command) &&
                                document_->game().moment() != before) {
                                rulesUi_->followPhase();
                            }
                        })
            ->setShortcuts(keys);
    };
    addReversal(tr("&Undo"), {QKeySequence("F7"), QKeySequence("Ctrl+Z")}, undoEntry);
    addReversal(tr("&Redo"),
                {QKeySequence("F8"), QKeySequence("Ctrl+Y"), QKeySequence("Ctrl+Shift+Z")},
                redoEntry);
    menu->addSeparator();
    menu->addAction(tr("&Add a note"), QKeySequence("F4"), this, [this] {
        showHistory();
        history_->focusNote();
    });
    QAction* points = menu->addAction(tr("&Victory points…"), this,
                                      [this] { showVictoryPointsDialog(*document_, this); });
    connect(menu, &QMenu::aboutToShow, points, [this, points] {
        points->setVisible(
            document_->game().charts()->rulebook->placeOf(victoryPointsStat().id).has_value());
    });
    menu->addAction(tr("&Colours and order of play…"), this,
                    [this] { showSidesDialog(*document_, this); });
    menu->addSeparator();
    menu->addAction(tr("&Filter the history"), QKeySequence::Find, this, [this] {
        showHistory();
        history_->focusFilter();
    });
    menu->addAction(tr("Go to the &history"), QKeySequence("F9"), this, [this] {
        showHistory();
        history_->focusNewest();
    });
}

void MainWindow::addChartsMenu() {
    QMenu* menu = menuBar()->addMenu(tr("&Charts"));
    QAction* end = menu->addSeparator();
    auto* pages = new QActionGroup(menu);
    pages->setObjectName("pages");
    const auto listPages = [this, menu, end, pages] {
        for (QAction* old : pages->actions()) {
            menu->removeAction(old);
            pages->removeAction(old);
            old->deleteLater();
        }
        for (const Page& page : rulesUi_->pages()) {
            QAction* action = pages->addAction(withoutMnemonic(page.title));
            action->setShortcut(page.shortcut);
            connect(action, &QAction::triggered, this,
                    [this, id = page.id] { workspace_->choosePage(id); });
        }
        menu->insertActions(end, pages->actions());
    };
    listPages();
    connect(document_.get(), &GameDocument::chartsChanged, menu, listPages);
    menu->addAction(tr("&Add a chart…"), QKeySequence("Ctrl+Shift+A"), this, &MainWindow::addChart);
    menu->addAction(tr("&Rules of the game…"), QKeySequence("Ctrl+Shift+E"), this,
                    &MainWindow::editRules);
    rulesUi_->addChartActions(*menu);
    menu->addAction(tr("&Edit, import or export the charts…"), QKeySequence("Ctrl+E"), this,
                    [this] {
                        auto* editor = new ChartEditor(*document_, this);
                        if (const Chart* chart = rulesUi_->ownChartOn(workspace_->page().id)) {
                            editor->showTable(chart->id().text);
                        }
                        editor->open();
                    });
    menu->addAction(tr("&Newer values for stand-ins…"), this,
                    [this] { showNewerValues(*document_, this); });
}

void MainWindow::editRules() {
    auto* editor = new RulesEditor(*document_, this);
    if (const Chart* chart = rulesUi_->ownChartOn(workspace_->page().id)) {
        editor->showChart(chart->id());
    }
    editor->open();
}

AddChartDialog* MainWindow::addChart() {
    const Game& game = document_->game();
    const Chart* inSight = rulesUi_->ownChartOn(workspace_->page().id);
    QCheckBox* keep = keepForNewGamesBox(game);
    auto* dialog = new AddChartDialog(
        game, game.charts()->pack, inSight == nullptr ? ChartId{} : inSight->id(),
        [this, keep](const PackChange& change) {
            return changeCharts(*document_, keep->isChecked(), change);
        },
        this);
    dialog->addOption(keep);
    connect(dialog, &AddChartDialog::unitsFound, rulesUi_.get(), &RuleSetUi::bringUnits);
    connect(dialog, &AddChartDialog::added, this,
            [this](const ChartId& chart) { workspace_->showPage(rulesUi_->pageOf(chart)); });
    dialog->open();
    return dialog;
}

ShareDialog& MainWindow::sharing() {
    if (!sharing_) {
        sharing_ = new ShareDialog(*document_, this);
        connect(sharing_, &ShareDialog::listening, this, [this](const QString& address) {
            shared_->setText(address.isEmpty() ? QString() : tr("Sharing on %1 ·").arg(address));
        });
    }
    return *sharing_;
}

bool MainWindow::mayLiftFog() {
    if (!document_->game().hasUmpire()) {
        return confirm(
            this, tr("The laptop will show every side's secrets, and the log will say so to all."),
            tr("Show the secrets"));
    }
    const auto* display = findChild<TableDisplay*>();
    const bool watched =
        (sharing_ && sharing_->isSharing()) || (display != nullptr && display->isVisible());
    return !watched || confirm(this,
                               tr("This lifts the fog of war: the phones and the table display "
                                  "will show every grade, die and reason."),
                               tr("Lift the fog"));
}

void MainWindow::addTableMenu() {
    QMenu* menu = menuBar()->addMenu(tr("&Table"));
    menu->addAction(tr("Table &display"), QKeySequence("Ctrl+D"), this, [this] {
        auto* display = findChild<TableDisplay*>();
        if (display == nullptr) {
            display = new TableDisplay(this);
            const auto follow = [this, display] {
                display->present(viewForDisplay(document_->game()));
            };
            connect(document_.get(), &GameDocument::grew, display, follow, Qt::QueuedConnection);
            follow();
        }
        display->show();
        display->raise();
    });
    menu->addAction(tr("&Share with phones…"), this, [this] { sharing().show(); });
    QAction* rolls = menu->addAction(tr("Let players &roll"), this, [this](bool on) {
        sharing().setPlayersRoll(on);
        if (sharing().playersRoll() && !sharing().isSharing()) {
            sharing().show();
        }
    });
    rolls->setCheckable(true);
    QAction* fog = menu->addAction(tr("&Fog of war"), this, [this] {
        document_->perform([falls = !document_->game().hasFog()](const Game& game) {
            return fogEntry(game, falls);
        });
    });
    fog->setCheckable(true);
    QAction* alone = menu->addAction(tr("&No umpire"), this, [this] {
        document_->perform(
            [secrecy = document_->game().hasUmpire() ? Secrecy::NoUmpire : Secrecy::Fog](
                const Game& game) { return secrecyEntry(game, secrecy); });
    });
    alone->setCheckable(true);
    connect(menu, &QMenu::aboutToShow, this, [this, fog, rolls, alone] {
        alone->setChecked(!document_->game().hasUmpire());
        rolls->setEnabled(document_->game().hasUmpire());
        fog->setChecked(document_->game().hasFog());
        rolls->setChecked(!document_->game().hasUmpire() || (sharing_ && sharing_->playersRoll()));
    });
}

void MainWindow::addViewMenu() {
    QMenu* menu = menuBar()->addMenu(tr("&View"));
    if (document_) {
        for (QDockWidget* dock : {unitsDock_, historyDock_}) {
            menu->addAction(dock->toggleViewAction());
        }
        menu->addAction(tr("&Reset the layout"), this, &MainWindow::resetLayout);
        menu->addSeparator();
    }
    addAppearanceActions(*menu);
}

void MainWindow::addHelpMenu() {
    QMenu* menu = menuBar()->addMenu(tr("&Help"));
    menu->addAction(document_ ? tr("&This chart") : tr("&The first five minutes"),
                    QKeySequence("F1"), this, [this] {
                        if (!document_) {
                            showManual(this, "first-five-minutes");
                            return;
                        }
                        const Page page = workspace_->page();
                        if (rulesUi_->ownChartOn(page.id) != nullptr ||
                            page.id == rulesUi_->pageOf(plainDice)) {
                            showManual(this, "any-table",
                                       rulesUi_->ownChartOn(page.id) != nullptr ? "Rolling"
                                                                                : page.title);
                        } else {
                            showManual(this, qs(document_->game().rules().id()), page.title);
                        }
                    });
    menu->addAction(tr("&Manual"), this, [this] { showManual(this, "README"); });
    menu->addAction(tr("&Keys"), this, [this] { showManual(this, "first-five-minutes", "Keys"); });
    menu->addAction(tr("&About Adjutant"), this, [this] { showAbout(this); });
}

} // namespace adjutant::ui
