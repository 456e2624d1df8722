#pragma once

#include "core/rules/eia/charts/battle.h"
#include "ui/game/game_document.h"

#include <QWidget>

class QLabel;
class QTableWidget;

namespace adjutant::ui {

/// Each side's losses by corps. A click on one offers the places that it can be moved to.
class LossesView : public QWidget {
    Q_OBJECT

public:
    explicit LossesView(GameDocument& document);

    /// Only those of the battle in progress can be moved.
    void present(const eia::Battle& battle, bool isInProgress);

private:
    void offerMoves(eia::Role role, int row, int column);

    GameDocument& document_;
    eia::Both<QTableWidget*> tables_;
    QLabel* hint_;
    bool isInProgress_ = false;
};

} // namespace adjutant::ui
