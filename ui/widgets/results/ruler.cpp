#include "ui/widgets/results/ruler.h"

#include "ui/widgets/big_button.h"
#include "ui/widgets/qt_text.h"
#include "ui/widgets/theme.h"

#include <QMouseEvent>
#include <QPainter>

#include <cmath>

namespace adjutant::ui {

Ruler::Ruler(const QString& name, std::vector<double> bands)
    : bands_(std::move(bands)), length_(std::max(1, static_cast<int>(std::ceil(bands_.back())))) {
    setAccessibleName(name);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
}

void Ruler::present(double distance, double reach) {
    distance_ = distance;
    reach_ = reach;
    update();
}

QRect Ruler::areaOf(int inches) const {
    return {QPoint((inches - 1) * width() / length_, 0),
            QPoint(inches * width() / length_ - 1, height() - 1)};
}

QSize Ruler::sizeHint() const {
    return {em(this) * 30, em(this) * 9 / 5};
}

QSize Ruler::minimumSizeHint() const {
    return {em(this) * 10, sizeHint().height()};
}

void Ruler::paintEvent(QPaintEvent* /*event*/) {
    const Colours colours = coloursFor(palette());
    QPainter painter(this);
    const int labelWidth = fontMetrics().horizontalAdvance(QString::number(length_)) + 2;
    const int labelEvery = std::max(1, (labelWidth * length_ + width() - 1) / std::max(1, width()));
    const int chosen = distance_ < 0 ? 0 : std::max(1, static_cast<int>(std::ceil(distance_)));
    for (int inches = 1; inches <= length_; ++inches) {
        const bool oddBand = (std::ranges::lower_bound(bands_, inches) - bands_.begin()) % 2 == 1;
        const QColor plain = inches > reach_
                                 ? palette().color(QPalette::Window)
                                 : (oddBand ? colours.tint : palette().color(QPalette::Base));
        const QRect area = areaOf(inches);
        painter.fillRect(area, inches == chosen ? colours.accent : plain);
        painter.setPen(colours.line);
        painter.drawLine(area.topRight(), area.topRight() + QPoint(0, height() / 6));
    }
    for (int inches = labelEvery; inches <= length_; inches += labelEvery) {
        painter.setPen(inches == chosen
                           ? colours.onAccent
                           : (inches > reach_ ? colours.quiet : palette().color(QPalette::Text)));
        painter.drawText(areaOf(inches), Qt::AlignCenter | Qt::TextDontClip,
                         QString::number(inches));
    }
    painter.setPen(colours.line);
    painter.drawRect(rect().adjusted(0, 0, -1, -1));
}

void Ruler::mousePressEvent(QMouseEvent* event) {
    returnFocusHome(this);
    Q_EMIT picked(std::clamp(event->pos().x() * length_ / std::max(1, width()) + 1, 1, length_));
}

} // namespace adjutant::ui
