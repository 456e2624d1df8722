#pragma once

#include "core/game/views/unit_views.h"
#include "core/rules/republic/rulings/tasks.h"
#include "core/rules/republic/units/roster_file.h"
#include "ui/chart/rule_set_ui.h"

namespace adjutant::ui {

class RulingPanelModel;
class UnitsView;

class RepublicUi : public RuleSetUi {
    Q_OBJECT
public:
    using RuleSetUi::RuleSetUi;

    QWidget* makeUnitsView() override;
    QWidget* makeOwedView() override;
    void addUnitActions(QMenu& menu) override;
    void openNextTask() override;
    void followPhase() override;

    PageId firstPage() const override { return {"artillery"}; }

    void pageChosen() override;
    bool importFile(const Path& path) override;

protected:
    std::vector<Page> rulePages() const override;
    void addRulingActions(QMenu& menu, EntryNumber number) override;
    void amendRuling(EntryNumber number) override;
    void resolveRulingAgain(EntryNumber number) override;
    Panel* makePanel(const PageId& id) override;

private:
    /// Brings the chart's panel to the front.
    RulingPanelModel& open(const republic::Chart& chart);
    void openCheck(const republic::Check& check);
    void openTask(const republic::Task& task);
    void pickUnit(UnitId id, bool joins);
    void showCard(UnitId id);
    void importUnits();
    void pasteUnits();
    void previewUnits(const std::string& bytes);
    void exportUnits(republic::RosterExport which);

    UnitsView* units_ = nullptr;
    /// A chart that the user chose stays for the rest of that phase, for all who can act on it.
    std::optional<Moment> chosenIn_;
    /// Several checks may have the same units, so those cannot tell which one is open.
    OwedCheck opened_;
};

} // namespace adjutant::ui
