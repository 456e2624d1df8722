#pragma once

#include <QWidget>

#include <vector>

namespace adjutant::ui {

/// A tape measure on which one click gives a distance in whole inches.
class Ruler : public QWidget {
    Q_OBJECT
public:
    /// `bands` are the upper ends of the range columns, shortest first.
    Ruler(const QString& name, std::vector<double> bands);

    /// Inches past `reach` are greyed.
    void present(double distance, double reach);
    QRect areaOf(int inches) const;
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

Q_SIGNALS:
    void picked(int inches);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    std::vector<double> bands_;
    int length_;
    double distance_ = -1;
    double reach_ = 0;
};

} // namespace adjutant::ui
