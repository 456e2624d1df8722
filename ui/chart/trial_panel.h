#pragma once

#include "core/game/game.h"

#include <QWidget>

namespace adjutant::ui {

class GameDocument;
class RulingPanel;

/// The working panel of a chart that is being written. Its rolls are kept nowhere.
class TrialPanel : public QWidget {
    Q_OBJECT

public:
    TrialPanel();
    ~TrialPanel() override;

    void present(Game game, const ChartId& chart);

Q_SIGNALS:
    /// A roll landed on an empty cell, and the user has said what it holds.
    void tableChanged(const adjutant::Table& table);

private:
    std::unique_ptr<GameDocument> document_;
    /// After the document, which it reads until it goes.
    std::unique_ptr<RulingPanel> panel_;
};

} // namespace adjutant::ui
