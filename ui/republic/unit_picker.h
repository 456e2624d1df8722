#pragma once

#include "core/republic/field.h"

#include <QWidget>

class QComboBox;

namespace adjutant::ui {

/// Picks a unit from a list or by a few letters of its name, and where allowed others to join it.
class UnitPicker : public QWidget {
    Q_OBJECT
public:
    enum class Count { One, Several };
    UnitPicker(QString name, Count count);

    /// Its boxes are slow to make, so the first call makes them.
    void present(const std::vector<const republic::Unit*>& candidates,
                 const republic::UnitIds& picked);

Q_SIGNALS:
    void picked(const adjutant::republic::UnitIds& units);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void build();
    QComboBox* makeBox(const QString& name, const QString& hint);
    void choose(QComboBox* box, int row);
    void showCompanions();

    QString name_;
    Count count_;
    QComboBox* lead_ = nullptr;
    QComboBox* companion_ = nullptr;
    QLayout* companions_ = nullptr;
    QStringList names_;
    republic::UnitIds ids_;
    republic::UnitIds picked_;
};

} // namespace adjutant::ui
