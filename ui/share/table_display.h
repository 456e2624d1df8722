#pragma once

#include "ui/game/game_document.h"

#include <QWidget>

class QLabel;

namespace adjutant::ui {

class ChartGrid;

/// A window for a monitor or projector. It reads the game as a spectator.
class TableDisplay : public QWidget {
    Q_OBJECT
public:
    TableDisplay(GameDocument& document, QWidget* parent);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;

private:
    void refresh();
    void showPath(const ChartSet& charts, const std::vector<PathPoint>& path);
    void fitText();

    GameDocument& document_;
    QLabel* moment_;
    QLabel* result_;
    QLabel* roll_;
    ChartGrid* chart_;
    QLabel* owed_;
};

} // namespace adjutant::ui
