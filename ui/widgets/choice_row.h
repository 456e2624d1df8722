#pragma once

#include "ui/widgets/big_button.h"

namespace adjutant::ui {

struct Choice {
    std::string id;
    QString caption;
    QString subCaption;
    bool standIn = false;
    bool bold = false;
    QString tip;
    bool operator==(const Choice&) const = default;
};

/// Buttons of which one is on. The row is one tab stop; the arrow keys choose within it.
class ChoiceRow : public QWidget {
    Q_OBJECT

public:
    ChoiceRow(const QString& name, const std::vector<Choice>& choices,
              BigButton::Look look = BigButton::Look::Choice);

    void setChoices(const std::vector<Choice>& choices);
    /// An id that is not among the choices leaves all off.
    void setChosen(const std::string& id);
    void setOpen(const std::function<bool(const std::string&)>& isOpen);

Q_SIGNALS:
    void chosen(const std::string& id);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    void showChosen();

    BigButton::Look look_;
    std::vector<Choice> choices_;
    std::vector<BigButton*> buttons_;
    int chosen_ = -1;
};

} // namespace adjutant::ui
