#include "ui/widgets/choice_row.h"

#include "ui/widgets/flow_layout.h"
#include "ui/widgets/qt_text.h"

#include <QKeyEvent>

namespace adjutant::ui {

ChoiceRow::ChoiceRow(const QString& name, const std::vector<Choice>& choices, BigButton::Look look)
    : look_(look) {
    setAccessibleName(name);
    setFocusPolicy(Qt::TabFocus);
    new FlowLayout(this, look == BigButton::Look::Choice ? 4 : 2);
    setChoices(choices);
}

void ChoiceRow::setChoices(const std::vector<Choice>& choices) {
    if (choices == choices_) {
        return;
    }
    choices_ = choices;
    chosen_ = -1;
    buttons_.clear();
    clearLayout(layout());
    for (const Choice& choice : choices_) {
        auto* button = buttons_.emplace_back(new BigButton(choice.caption, look_));
        button->setCaption(choice.caption, choice.subCaption);
        button->setAccessibleName(accessibleName() + ": " + choice.caption);
        button->setStandIn(choice.standIn);
        button->setBold(choice.bold);
        if (!choice.tip.isEmpty()) {
            button->setToolTip(plainTip(choice.tip));
        }
        button->setFocusPolicy(Qt::NoFocus);
        layout()->addWidget(button);
        button->show();
        connect(button, &BigButton::clicked, this, [this, id = choice.id] { Q_EMIT chosen(id); });
    }
}

void ChoiceRow::setChosen(const std::string& id) {
    const auto found = std::ranges::find(choices_, id, &Choice::id);
    chosen_ = found == choices_.end() ? -1 : static_cast<int>(found - choices_.begin());
    setAccessibleDescription(found == choices_.end() ? QString() : found->caption);
    showChosen();
}

void ChoiceRow::setOpen(const std::function<bool(const std::string&)>& isOpen) {
    for (std::size_t i = 0; i < buttons_.size(); ++i) {
        buttons_[i]->setEnabled(isOpen(choices_[i].id));
    }
}

void ChoiceRow::showChosen() {
    for (int i = 0; i < std::ssize(buttons_); ++i) {
        buttons_[i]->setChecked(i == chosen_);
        buttons_[i]->setCurrent(hasFocus() && i == std::max(chosen_, 0));
    }
}

void ChoiceRow::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    const bool forward = key == Qt::Key_Right || key == Qt::Key_Down || key == Qt::Key_Space;
    if (!forward && key != Qt::Key_Left && key != Qt::Key_Up) {
        QWidget::keyPressEvent(event);
        return;
    }
    const int count = static_cast<int>(buttons_.size());
    for (int step = 1; step <= count; ++step) {
        const int next = (forward ? chosen_ + step : std::max(chosen_, 0) + count - step) % count;
        if (buttons_[next]->isEnabled()) {
            Q_EMIT chosen(std::string(choices_[next].id));
            return;
        }
    }
}

void ChoiceRow::focusInEvent(QFocusEvent* /*event*/) {
    showChosen();
}

void ChoiceRow::focusOutEvent(QFocusEvent* /*event*/) {
    showChosen();
}

} // namespace adjutant::ui
