#pragma once

#include "ui/game/game_document.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace adjutant::ui {

/// Turn, side and phase, the button that moves on, and the checks owed in brief.
class TurnBar : public QWidget {
    Q_OBJECT
public:
    explicit TurnBar(GameDocument& document);

Q_SIGNALS:
    void nextAsked();
    void owedAsked();

private:
    void refresh();

    GameDocument& document_;
    QLabel* moment_;
    QPushButton* next_;
    QLabel* fog_;
    QPushButton* owed_;
};

} // namespace adjutant::ui
