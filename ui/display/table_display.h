#pragma once

#include "core/base/files/stay_awake.h"
#include "core/view/game_view.h"

#include <QWidget>

class QHBoxLayout;
class QLabel;

namespace adjutant::ui {

class ArmyBoard;
class ResultView;
class ScoreboardView;

/// A second window for the whole table: the turn, the army board or a scoreboard, the last result
/// and what is owed, as a spectator may see them. Its text grows with it.
class TableDisplay : public QWidget {
    Q_OBJECT

public:
    explicit TableDisplay(QWidget* parent);
    void present(const GameView& game);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;

private:
    void fitText();
    /// Where the units do not all fit. 0 shows the present page again.
    void turnPage(int by);

    QLabel* moment_;
    QLabel* scores_;
    ArmyBoard* board_;
    ScoreboardView* score_;
    ResultView* result_;
    QLabel* owed_;
    QLabel* page_;
    QHBoxLayout* across_;
    int pageShown_ = 0;
    StayAwake awake_{"The table display is open"};
};

} // namespace adjutant::ui
