#pragma once

#include "core/units/unit_list.h"

#include <QWidget>

class QLabel;

namespace adjutant::ui {

class NameField;

/// The card of the units in one part: the first one's name, which can be typed, over what they are.
class UnitPicker : public QWidget {
    Q_OBJECT

public:
    /// `hint` stands in place of the description while there is no unit.
    UnitPicker(const QString& name, QString hint);

    void present(const BoardUnits& candidates, const UnitIds& picked, const QString& description);

Q_SIGNALS:
    void picked(const adjutant::UnitIds& units);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void fitDescription();

    QString hint_;
    QString said_;
    NameField* lead_;
    QLabel* description_;
    QStringList names_;
    UnitIds ids_;
    UnitIds picked_;
};

} // namespace adjutant::ui
