#pragma once

#include "core/eia/units/army.h"
#include "ui/game/rule_set_ui.h"

class QListWidget;

namespace adjutant::ui {

class EiaUi : public RuleSetUi {
    Q_OBJECT
public:
    using RuleSetUi::RuleSetUi;

    std::vector<Page> pages() const override;
    QWidget* makeUnitsView() override;
    void addUnitActions(QMenu& menu) override;
    void addEntryActions(QMenu& menu, EntryNumber number) override;
    void amend(EntryNumber number) override;
    void resolveAgain(EntryNumber number) override;
    void openFirstOwed() override;
    void importFile(const Path& path) override;

protected:
    Panel* makePanel(const PageId& id) override;

private:
    void listArmies(std::optional<EntryNumber> after);
    void showArmyMenu(const QPoint& at);
    const eia::Army* chosenArmy() const;

    QListWidget* armies_ = nullptr;
};

} // namespace adjutant::ui
