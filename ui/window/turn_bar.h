#pragma once

#include "ui/game/game_document.h"

#include <QWidget>

class QLabel;

namespace adjutant::ui {

class PhaseSteps;
class Pill;

/// In the colour of the side to move: the turn, its phases, what is still to do, and Next phase.
class TurnBar : public QWidget {
    Q_OBJECT

public:
    explicit TurnBar(GameDocument& document);

Q_SIGNALS:
    void nextAsked();
    void toDoAsked();
    void chartAsked(const adjutant::ChartId& chart);

private:
    void refresh();

    GameDocument& document_;
    QLabel* side_;
    QLabel* turn_;
    QLabel* scores_;
    PhaseSteps* steps_;
    Pill* toDo_;
    Pill* next_;
};

} // namespace adjutant::ui
