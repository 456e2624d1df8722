#pragma once

#include "core/republic/play/owed.h"
#include "ui/game/rule_set_ui.h"

namespace adjutant::ui {

class RulingPanelModel;
class UnitsView;

class RepublicUi : public RuleSetUi {
    Q_OBJECT
public:
    using RuleSetUi::RuleSetUi;

    std::vector<Page> pages() const override;
    QWidget* makeUnitsView() override;
    QWidget* makeOwedView() override;
    void addUnitActions(QMenu& menu) override;
    void addEntryActions(QMenu& menu, EntryNumber number) override;
    void amend(EntryNumber number) override;
    void resolveAgain(EntryNumber number) override;
    void openFirstOwed() override;
    void importFile(const Path& path) override;

protected:
    Panel* makePanel(const PageId& id) override;

private:
    /// Brings the chart's panel to the front.
    RulingPanelModel& open(const republic::Chart& chart);
    void openCheck(const republic::Check& check);
    void pickUnit(republic::UnitId id);
    void pasteUnits();
    void exportUnits();

    UnitsView* units_ = nullptr;
};

} // namespace adjutant::ui
