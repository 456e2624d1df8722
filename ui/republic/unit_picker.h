#pragma once

#include "core/republic/field.h"

#include <QWidget>

class QComboBox;
class QHBoxLayout;

namespace adjutant::ui {

/// Picks a unit from a list or by a few letters of its name, and where allowed others to join it.
class UnitPicker : public QWidget {
    Q_OBJECT
public:
    enum class Count { One, Several };
    UnitPicker(const QString& name, Count count);

    void present(const std::vector<const republic::Unit*>& candidates,
                 const republic::UnitIds& picked);

Q_SIGNALS:
    void picked(const adjutant::republic::UnitIds& units);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QComboBox* makeBox(const QString& name, const QString& hint);
    void choose(QComboBox* box, int row);
    void showCompanions();

    QComboBox* lead_;
    QComboBox* companion_ = nullptr;
    QLayout* companions_;
    QStringList names_;
    republic::UnitIds ids_;
    republic::UnitIds picked_;
};

} // namespace adjutant::ui
