#pragma once

#include "ui/chart/rule_set_ui.h"
#include "ui/window/game_library.h"

#include <QMainWindow>
#include <QPointer>

class QLabel;

namespace adjutant::ui {

class AddChartDialog;
class Banner;
class BigButton;
class HistoryView;
class ShareDialog;
class StartPage;
class Workspace;

/// The window around one open game, or the start page. Its parts are in main_window and the files
/// named window_….
class MainWindow : public QMainWindow {
    Q_OBJECT
public:
    /// With the start page.
    MainWindow() : MainWindow(std::nullopt) {}

    explicit MainWindow(std::optional<Session> session);
    ~MainWindow() override;

    /// With the game at `path`, or else the game in progress, or else the start page.
    static std::unique_ptr<MainWindow> start(const QString& path = {});

    /// Only while a game is open.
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
    void showStartPage();
    Banner& noticeBanner() const;
    Banner& offerBanner() const;

    /// Goes back to the start page, and keeps no game, if the dialog is cancelled.
    void tryInNewGame(const RuleSet& rules, const std::function<void()>& openDialog);
    void dropGameIfEmpty();
    void askGameToOpen();
    void showStatus();
    void offerNewerValues();
    void showFirstHints();
    void offerFirstChart();
    void sizeDocks();

    void resetLayout();
    void foldDocksIfCramped();
    void unfoldDocks();

    void newGame(const RuleSet& rules);
    void editScenario();
    void saveScenario();
    void playScenario();

    void recoverGame(const Path& damaged);
    void takeUp(Result<Opening> opening, const std::function<void()>& then = {});
    void tellOnOpening(const QString& notice, bool misplaced);
    void saveElsewhere();
    void keepBoth();
    void tellNotOpened(const Path& path, const Error& error);
    bool mayLeaveGame();
    bool maySwitchGame();
    Result<Path> askGamePath(const QString& title);

    void buildMenus();
    void addGameMenu();
    void addSavingActions(QMenu& menu);
    void addPlayMenu();
    void addChartsMenu();
    void addTableMenu();
    void addViewMenu();
    void addHelpMenu();
    AddChartDialog* addChart();
    /// Whatever it holds.
    void openFile(const Path& path);
    void openSheet(const Path& path);
    void editRules();
    /// Offers a game of them, if they are not for the rules of this one.
    void openCharts(const Path& path);
    static std::unique_ptr<MainWindow> startWithCharts(const Path& file);
    void importCharts(const Path& path);
    ShareDialog& sharing();
    bool mayLiftFog();
    void showHistory();

    std::unique_ptr<GameDocument> document_;
    std::unique_ptr<RuleSetUi> rulesUi_;
    QPointer<Workspace> workspace_;
    QPointer<StartPage> startPage_;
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
    /// The docks as they were, while the start page has their room.
    QByteArray gameLayout_;
    /// The width of the window when the docks were last given their share of it.
    int sizedFor_ = 0;
    /// The docks that were hidden for want of room, to come back when there is some.
    std::optional<std::vector<QDockWidget*>> folded_;
};

} // namespace adjutant::ui
