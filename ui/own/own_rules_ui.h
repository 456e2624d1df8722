#pragma once

#include "ui/chart/rule_set_ui.h"

namespace adjutant::ui {

/// A game of nothing but the user's charts.
class OwnRulesUi : public RuleSetUi {
    Q_OBJECT

public:
    using RuleSetUi::RuleSetUi;

    void addChartActions(QMenu& menu) override;
};

/// Asks for the title, sides and phases of such a game.
void showOutlineDialog(GameDocument& document, QWidget* parent);

} // namespace adjutant::ui
