#include "ui/widgets/painting.h"

#include "ui/widgets/qt_text.h"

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

void drawBox(QPainter& painter, const QRect& area, const QColor& fill, const QPen& edge,
             double radius) {
    const double inset = edge.widthF() / 2;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(edge);
    painter.setBrush(fill.alpha() == 0 ? QBrush() : QBrush(fill));
    painter.drawRoundedRect(QRectF(area).adjusted(inset, inset, -inset, -inset), radius, radius);
    painter.restore();
}

static void drawStroke(QPainter& painter, const QPolygonF& points, const QColor& ink) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(ink, std::max(1.5, painter.fontMetrics().height() / 10.0), Qt::SolidLine,
                        Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(points);
    painter.restore();
}

void drawTick(QPainter& painter, const QRectF& area, const QColor& ink) {
    drawStroke(painter,
               QPolygonF{{area.left(), area.center().y()},
                         {area.left() + area.width() * 0.35, area.bottom()},
                         area.topRight()},
               ink);
}

void drawArrow(QPainter& painter, const QRect& area, Qt::ArrowType way, const QColor& ink) {
    const QPointF middle = QRectF(area).center();
    const double size = painter.fontMetrics().height() / 4.6;
    QTransform place = QTransform::fromTranslate(middle.x(), middle.y()).scale(size, size);
    place.rotate(
        way == Qt::DownArrow ? 0 : (way == Qt::UpArrow ? 180 : (way == Qt::LeftArrow ? 90 : -90)));
    drawStroke(painter, place.map(QPolygonF{{-1, -0.5}, {0, 0.5}, {1, -0.5}}), ink);
}

void drawChip(QPainter& painter, const QRect& area, const QString& text, const Tint& tint,
              const QColor& outline) {
    drawBox(painter, area, tint.fill, outline, area.height() / 5.0);
    const QPen pen = painter.pen();
    painter.setPen(tint.ink);
    painter.drawText(area, Qt::AlignCenter, text);
    painter.setPen(pen);
}

void drawFitted(QPainter& painter, const QRect& area, const QString& text) {
    // Shaping is most of a board's painting, and most names are too short to need measuring.
    const bool surelyFits = text.size() * painter.fontMetrics().height() * 3 / 4 <= area.width();
    const int width = surelyFits ? 0 : painter.fontMetrics().horizontalAdvance(text) + 1;
    if (width <= area.width()) {
        painter.drawText(area, Qt::AlignVCenter, text);
        return;
    }
    constexpr double smallest = 0.84;
    QFont font = painter.font();
    font.setPointSizeF(font.pointSizeF() * std::max(smallest, (area.width() - 4.0) / width));
    painter.setFont(font);
    painter.drawText(area, Qt::AlignVCenter,
                     painter.fontMetrics().elidedText(text, Qt::ElideRight, area.width()));
}

void drawSideHeading(QPainter& painter, const QRect& area, const QString& name, const QString& note,
                     const Tint& tint, int indent) {
    const QRect room = area.adjusted(indent, 0, -space::tight, 0);
    const QFont bold = scaled(painter.font(), text_size::body, true);
    const QString fitted = painter.fontMetrics().elidedText(
        note, Qt::ElideLeft,
        std::max(room.width() / 3,
                 room.width() - QFontMetrics(bold).horizontalAdvance(name) - space::gap));
    const int noteWidth = painter.fontMetrics().horizontalAdvance(fitted + ' ');
    painter.save();
    painter.fillRect(area, tint.fill);
    painter.setPen(tint.ink);
    painter.drawText(room, Qt::AlignRight | Qt::AlignVCenter, fitted);
    painter.setFont(bold);
    drawFitted(painter, room.adjusted(0, 0, -noteWidth, 0), name);
    painter.restore();
}

void drawPicked(QPainter& painter, const QRect& row, const QPalette& palette, PickedAs part) {
    const Colours colours = coloursFor(palette);
    const bool acts = part == PickedAs::Actor;
    drawBox(painter, row, acts ? colours.tint : colours.warningTint,
            QPen(acts ? colours.accent : colours.warning, 1, acts ? Qt::SolidLine : Qt::DashLine),
            space::tight);
}

QString standInTip() {
    return QObject::tr("A stand-in, not the publisher's value. Right-click to correct it.");
}

} // namespace adjutant::ui
