#pragma once

#include "ui/chart/rule_set_ui.h"
#include "ui/window/game_library.h"

#include <QMainWindow>
#include <QPointer>

class QLabel;

namespace adjutant::ui {

class AddChartDialog;
class BigButton;
class HistoryView;
class ShareDialog;
class Workspace;

/// The window around one open game. Its parts are in main_window, window_files and window_menus.
class MainWindow : public QMainWindow {
    Q_OBJECT
public:
    explicit MainWindow(Session session);
    ~MainWindow() override;

    /// With the game at `path`, or else the last game, or else a new one. No dialog comes first.
    static Result<std::unique_ptr<MainWindow>> start(const QString& path = {});

    GameDocument& document() const { return *document_; }

    void openGame(const Path& path);

protected:
    void closeEvent(QCloseEvent* event) override;
    void changeEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    QDockWidget* addDock(const QString& title, Qt::DockWidgetArea area);
    void setSession(Session session);
    void closeGame();
    void putUp();
    void takeDown();
    void fillDocks();
    void showWelcome();
    void showStatus();
    void offerNewerValues();
    void showFirstHints();
    void offerFirstChart();
    void sizeDocks();

    void resetLayout();
    void foldDocksIfCramped();

    void newGame(const RuleSet& rules);
    void editScenario();
    void saveScenario();
    void playScenario();
    void newSampleGame(const RuleSet& rules);
    void recoverGame(const Path& damaged);
    void takeUp(Result<Opening> opening);
    void tellOnOpening(const QString& notice, bool misplaced);
    void saveElsewhere();
    void keepBoth();
    void tellNotOpened(const Path& path, const Error& error);
    bool mayLeaveGame();
    bool maySwitchGame();
    Result<Path> askGamePath(const QString& title);

    void buildMenus();
    void addGameMenu();
    void addPlayMenu();
    void addChartsMenu();
    void addTableMenu();
    void addViewMenu();
    void addHelpMenu();
    AddChartDialog* addChart();
    void openSheet(const Path& path);
    void editRules();
    /// Offers a game of them, if they are not for the rules of this one.
    void openCharts(const Path& path);
    static Result<std::unique_ptr<MainWindow>> startWithCharts(const Path& file);
    void importCharts(const Path& path);
    ShareDialog& sharing();
    bool mayLiftFog();
    void showHistory();

    std::unique_ptr<GameDocument> document_;
    std::unique_ptr<RuleSetUi> rulesUi_;
    Workspace* workspace_ = nullptr;
    HistoryView* history_ = nullptr;
    QPointer<ShareDialog> sharing_;
    QToolBar* turnBar_;

    QDockWidget* unitsDock_;
    QDockWidget* historyDock_;
    QLabel* strip_;
    BigButton* standIns_;
    QLabel* shared_;
    QLabel* saved_;
    QByteArray firstLayout_;
    /// The width of the window when the docks were last given their share of it.
    int sizedFor_ = 0;
    /// The docks that were hidden for want of room, to come back when there is some.
    std::optional<std::vector<QDockWidget*>> folded_;
};

} // namespace adjutant::ui
