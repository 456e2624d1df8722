#pragma once

#include "ui/chart/roll_model.h"

namespace adjutant::ui {

class DieRow;
class NumberField;

/// Takes a roll's dice: face by face, typed as a total, or rolled. A look-up has one button
/// instead.
class ThrowRow : public QWidget {
    Q_OBJECT

public:
    explicit ThrowRow(RollModel& model);

    /// `verb` is on the button of a look-up. `last` is the throw whose result is on show.
    void refresh(const QString& verb, const std::optional<Throw>& last);
    /// Where the keys should go.
    QWidget* home() const;

Q_SIGNALS:
    /// Space, or its button.
    void rollAsked();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    RollModel& model_;
    DieRow* faces_;
    QWidget* typing_;
    NumberField* total_;
};

} // namespace adjutant::ui
