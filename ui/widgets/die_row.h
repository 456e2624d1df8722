#pragma once

#include "core/base/text.h"
#include "core/dice/die.h"
#include "ui/widgets/big_button.h"

#include <QTimer>

class QHBoxLayout;
class QLabel;

namespace adjutant::ui {

/// The faces of one die, each with what it would bring. While the row has the focus, a digit
/// enters that face and Space rolls.
class DieRow : public QWidget {
    Q_OBJECT

public:
    static constexpr int mostFaces = 20;

    explicit DieRow(DieSize size);

    /// A die of more than `mostFaces` shows none, and can only be rolled.
    void setFaces(int lowest, int highest);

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
    void enterHeld();

    int lowest_ = 0;
    int highest_ = 0;
    QLabel* prompt_;
    QHBoxLayout* row_;
    std::vector<BigButton*> faces_;
    BigButton* roll_;
    /// Runs while a typed digit, such as 1, may yet become 10.
    QTimer holding_;
    int held_ = 0;
};

} // namespace adjutant::ui
