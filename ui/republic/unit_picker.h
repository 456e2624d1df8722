#pragma once

#include "core/republic/play/board.h"

#include <QWidget>

namespace adjutant::ui {

class NameField;

/// Picks a unit from a list or by a few letters of its name, and where allowed others to join it.
class UnitPicker : public QWidget {
    Q_OBJECT
public:
    enum class Count { One, Several };
    UnitPicker(const QString& name, Count count);

    void present(const republic::Board& board, const std::vector<const republic::Unit*>& candidates,
                 const republic::UnitIds& picked);

Q_SIGNALS:
    void picked(const adjutant::republic::UnitIds& units);

private:
    qsizetype indexOf(republic::UnitId id) const;
    void showCompanions(const republic::Board& board);

    NameField* lead_;
    NameField* companion_ = nullptr;
    QLayout* companions_;
    QStringList names_;
    republic::UnitIds ids_;
    republic::UnitIds picked_;
    /// What the companion field offers.
    republic::UnitIds joinable_;
};

} // namespace adjutant::ui
