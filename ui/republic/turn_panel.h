#pragma once

#include "ui/game/panel.h"

namespace adjutant::ui {

/// The turn sequence box, with the present phase lit, and the info strip.
class TurnPanel : public Panel {
    Q_OBJECT
public:
    explicit TurnPanel(GameDocument& document);

Q_SIGNALS:
    void chartAsked(const adjutant::ChartId& chart);

protected:
    void build(QVBoxLayout& body) override;
    void refresh() override;

private:
    ChartGrid* sequence_ = nullptr;
};

} // namespace adjutant::ui
