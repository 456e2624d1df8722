#pragma once

#include "core/dice/handful.h"

#include <QWidget>

namespace adjutant::ui {

class DieRow;
class NumberField;

/// Takes a roll's dice: face by face or, where several are thrown at once, typed as a total.
class ThrowRow : public QWidget {
    Q_OBJECT

public:
    ThrowRow();

    DieRow& faces() const { return *faces_; }

    /// Holds the field for the total.
    QWidget* typing() const { return typing_; }

    /// While the roll is not `ready`, a total that is typed waits in its field.
    void offer(const std::optional<Handful>& handful, bool ready);
    /// "2d6: click or type each die"
    QString promptFor(const Handful& handful, const Dice& soFar) const;
    /// Where the keys should go.
    QWidget* home() const;

Q_SIGNALS:
    void typed(const std::string& text);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    DieRow* faces_;
    QWidget* typing_;
    NumberField* total_;
    bool takesDigits_ = true;
    bool ready_ = false;
};

} // namespace adjutant::ui
