#include "ui/game/rule_set_ui.h"

namespace adjutant::ui {

Panel* RuleSetUi::frontPanel() const {
    const auto front =
        std::ranges::find_if(panels_, [](const auto& made) { return made.second->isVisible(); });
    return front == panels_.end() ? nullptr : front->second;
}

Panel* RuleSetUi::panel(const PageId& id) {
    Panel*& made = panels_[id];
    if (made == nullptr) {
        made = makePanel(id);
        made->setObjectName(QString::fromStdString(id.text));
        Q_EMIT panelMade(made);
    }
    return made;
}

} // namespace adjutant::ui
