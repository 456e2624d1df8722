#pragma once

#include "core/dice/die.h"
#include "ui/widgets/big_button.h"

class QHBoxLayout;
class QLabel;

namespace adjutant::ui {

/// The faces of one die, each with what it would bring. While the row has the focus, a digit
/// enters that face, 0 is ten, and Space rolls. Its height never changes.
class DieRow : public QWidget {
    Q_OBJECT

public:
    /// A larger die shows no faces.
    static constexpr int mostFaces = 20;
    /// A larger die takes no digits, as one key cannot tell its face.
    static constexpr int mostTyped = 10;

    explicit DieRow(DieSize size);

    void setFaces(int lowest, int highest);
    /// With no previews the faces are greyed, but the row keeps the focus.
    void ask(const QString& prompt, const std::vector<FacePreview>& previews);
    /// For a look-up: one button in place of the faces, which Space presses.
    void askToLog(const QString& prompt, const QString& verb, bool possible);
    /// A quiet word after the prompt.
    void warn(const QString& warning);
    void showRolled(std::optional<Die> die);

Q_SIGNALS:
    void entered(adjutant::Die die);
    void rollAsked();
    void backspaced();

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void setPrompt(const QString& prompt);

    int lowest_ = 0;
    int highest_ = 0;
    QLabel* prompt_;
    QLabel* warning_;
    QHBoxLayout* row_;
    std::vector<BigButton*> faces_;
    BigButton* roll_;
};

} // namespace adjutant::ui
