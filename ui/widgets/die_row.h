#pragma once

#include "core/base/text.h"
#include "core/dice/die.h"
#include "ui/widgets/big_button.h"

#include <QTimer>

class QLabel;

namespace adjutant::ui {

/// The faces of one die, each with what it would bring. While the row has the focus, a digit
/// enters that face and Space rolls.
class DieRow : public QWidget {
    Q_OBJECT

public:
    explicit DieRow(DieSize size);

    /// With no previews the faces are greyed, but the row keeps the focus.
    void ask(const QString& prompt, const Strings& previews);
    void showRolled(std::optional<Die> die);

Q_SIGNALS:
    void entered(adjutant::Die die);
    void rollAsked();
    void backspaced();

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void typeDigit(int digit);
    void enterHeldOne();

    DieSize size_;
    QLabel* prompt_;
    std::vector<BigButton*> faces_;
    BigButton* roll_;
    /// Runs while a typed 1 may yet become a 10.
    QTimer heldOne_;
};

} // namespace adjutant::ui
