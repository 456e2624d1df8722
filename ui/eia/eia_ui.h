#pragma once

#include "core/rules/eia/units/forces_file.h"
#include "ui/chart/rule_set_ui.h"

namespace adjutant::ui {

class ForcesPanel;
class ForcesView;

class EiaUi : public RuleSetUi {
    Q_OBJECT

public:
    using RuleSetUi::RuleSetUi;

    QWidget* makeUnitsView() override;
    void addUnitActions(QMenu& menu) override;
    void addEntryActions(QMenu& menu, EntryNumber number) override;
    void amend(EntryNumber number) override;
    void resolveAgain(EntryNumber number) override;
    void openNextTask() override;
    bool showsWhenChosen(const Entry& entry) const override;

protected:
    std::vector<Page> rulePages() const override;
    Panel* makePanel(const PageId& id) override;

private:
    /// Brings it to the front.
    ForcesPanel& open(const PageId& id);
    /// Null for an entry that is of no battle.
    ForcesPanel* openFor(EntryNumber number);
    void clickUnit(UnitId unit, bool ally) override;
    void showForcesCard(const QString& power, UnitId unit);
    void showMenu(const QString& power, UnitId unit, const QPoint& at);

    void exportForces(const eia::Forces& forces);

    ForcesView* forces_ = nullptr;
};

} // namespace adjutant::ui
