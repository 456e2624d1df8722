#pragma once

#include "ui/widgets/big_button.h"

#include <QWidget>

#include <functional>

namespace adjutant::ui {

/// Buttons for what can be done next. The row passes its focus to the first.
class ActionRow : public QWidget {
    Q_OBJECT
public:
    struct Action {
        QString caption;
        /// Empty for a step that is done, whose button keeps its place.
        std::function<void()> act;
        /// Another caption that the button may come to have, which it keeps room for.
        QString orElse;
    };

    explicit ActionRow(const QString& name, BigButton::Look look = BigButton::Look::Choice);
    void offer(std::vector<Action> actions);

private:
    BigButton::Look look_;
    std::vector<Action> actions_;
    std::vector<BigButton*> buttons_;
};

} // namespace adjutant::ui
