#pragma once

#include "core/game/rolls/tasks.h"
#include "core/game/views/unit_views.h"
#include "core/rules/republic/units/roster_file.h"
#include "ui/chart/rule_set_ui.h"

namespace adjutant::ui {

class RepublicUi : public RuleSetUi {
    Q_OBJECT
public:
    explicit RepublicUi(GameDocument& document);

    QWidget* makeUnitsView() override;

    void addUnitActions(QMenu& menu) override;

    PageId firstPage() const override { return {"artillery"}; }

protected:
    std::vector<Page> rulePages() const override;
    Panel* makePanel(const PageId& id) override;
    Layout layoutFor(const ChartId& chart) const override;

    void clickUnit(UnitId id, bool joins) override;
    void showCard(UnitId id) override;
    void addUnit() override;

private:
    UnitsView* units_ = nullptr;
};

} // namespace adjutant::ui
