#pragma once

#include "ui/game/game_document.h"

#include <QWidget>

class QLabel;
class QLineEdit;

namespace adjutant::ui {

class ActionRow;

/// A typed change to a unit or a side, with its reason, what it would do, and a button for each
/// marker.
class ChangeForm : public QWidget {
    Q_OBJECT

public:
    /// With a seat, the change is that player's own.
    explicit ChangeForm(GameDocument& document, std::optional<Seat> seat = std::nullopt);

    void setHolder(const Figure& holder);

Q_SIGNALS:
    void logged();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    Command commandFor(const QString& phrase, const QString& reason) const;
    void preview();
    void log(const QString& phrase, const QString& reason);

    GameDocument& document_;
    std::optional<Seat> seat_;
    Figure holder_;
    QLineEdit* phrase_;
    QLineEdit* reason_;
    QLabel* effect_;
    ActionRow* markers_;
};

/// Opens the form where the number stands.
void showChangePopup(GameDocument& document, const Figure& holder, const QPoint& global,
                     QWidget* parent);

} // namespace adjutant::ui
