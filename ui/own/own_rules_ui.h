#pragma once

#include "ui/chart/rule_set_ui.h"

namespace adjutant::ui {

/// A game that is all the user's own.
class OwnRulesUi : public RuleSetUi {
    Q_OBJECT

public:
    using RuleSetUi::RuleSetUi;

    QWidget* makeUnitsView() override;
    void addChartActions(QMenu& menu) override;
    bool importFile(const Path& path) override;

protected:
    /// Columns that are no stat yet are proposed as stats first.
    void bringUnits(std::string bytes) override;
    void clickUnit(UnitId id, bool joins) override;
    void showCard(UnitId id) override;
    void addUnit() override;
};

/// Asks for the title, sides and phases of such a game.
void showOutlineDialog(GameDocument& document, QWidget* parent);

} // namespace adjutant::ui
