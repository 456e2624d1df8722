#include "ui/widgets/painting.h"

#include <QObject>

namespace adjutant::ui {

void drawValue(QPainter& painter, const QRect& area, const QString& text, bool standIn) {
    QRect drawn;
    painter.drawText(area, Qt::AlignCenter, text, &drawn);
    if (!standIn) {
        return;
    }
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setPen(QPen(painter.pen().color(), 1, Qt::DotLine));
    const int y = drawn.bottom() - painter.fontMetrics().descent() + 3;
    const int half = std::max(drawn.width(), drawn.height() * 2 / 3) / 2;
    painter.drawLine(area.center().x() - half, y, area.center().x() + half, y);
    painter.restore();
}

void drawChip(QPainter& painter, const QRect& area, const QString& text, const Tint& tint,
              const QColor& outline) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(outline);
    painter.setBrush(tint.fill);
    painter.drawRoundedRect(QRectF(area).adjusted(0.5, 0.5, -0.5, -0.5), area.height() / 5.0,
                            area.height() / 5.0);
    painter.setPen(tint.ink);
    painter.drawText(area, Qt::AlignCenter, text);
    painter.restore();
}

QString standInTip() {
    return QObject::tr("A stand-in, not the publisher's value. Right-click to correct it.");
}

} // namespace adjutant::ui
