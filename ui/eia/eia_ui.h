#pragma once

#include "core/eia/units/army.h"
#include "ui/game/rule_set_ui.h"

class QListWidget;

namespace adjutant::ui {

class EiaUi : public RuleSetUi {
    Q_OBJECT
public:
    using RuleSetUi::RuleSetUi;

    QWidget* makeUnitsView() override;
    void addUnitActions(QMenu& menu) override;
    void openNextTask() override;

protected:
    std::vector<Page> rulePages() const override;
    void addRulingActions(QMenu& menu, EntryNumber number) override;
    void amendRuling(EntryNumber number) override;
    void resolveRulingAgain(EntryNumber number) override;
    Panel* makePanel(const PageId& id) override;

private:
    void listArmies(std::optional<EntryNumber> after);
    void showArmyMenu(const QPoint& at);
    const eia::Army* chosenArmy() const;

    QListWidget* armies_ = nullptr;
};

} // namespace adjutant::ui
