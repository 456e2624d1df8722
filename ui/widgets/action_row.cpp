#include "ui/widgets/action_row.h"

#include "ui/widgets/big_button.h"
#include "ui/widgets/double_click.h"
#include "ui/widgets/flow_layout.h"

namespace adjutant::ui {

ActionRow::ActionRow(const QString& name, BigButton::Look look) : look_(look) {
    setAccessibleName(name);
    new FlowLayout(this);
}

void ActionRow::offer(std::vector<Action> actions) {
    actions_ = std::move(actions);
    // Buttons are reused, as one of them may be mid-click.
    while (buttons_.size() < std::max<std::size_t>(1, actions_.size())) {
        auto* button = new BigButton({}, look_);
        button->setCheckable(false);
        layout()->addWidget(button);

        connect(button, &BigButton::clicked, this, [this, index = buttons_.size()] {
            Action(actions_.at(index)).act();
            dropSecondHalfOfDoubleClick();
        });
        buttons_.push_back(button);
    }
    for (std::size_t i = 0; i < buttons_.size(); ++i) {
        if (i < actions_.size()) {
            buttons_[i]->setCaption(actions_[i].orElse);
            buttons_[i]->setMinimumWidth(
                actions_[i].orElse.isEmpty() ? 0 : buttons_[i]->sizeHint().width());
            buttons_[i]->setCaption(actions_[i].caption);
            buttons_[i]->setEnabled(actions_[i].act != nullptr);
        }
        buttons_[i]->setVisible(i < actions_.size());
    }
    const auto open = std::ranges::find_if(buttons_, &QWidget::isEnabled);
    setFocusProxy(open == buttons_.end() ? nullptr : *open);
}

} // namespace adjutant::ui
