#include "ui/widgets/big_button.h"

#include "ui/widgets/qt_text.h"
#include "ui/widgets/theme.h"

#include <QApplication>
#include <QMouseEvent>
#include <QPainter>

namespace adjutant::ui {
namespace {

constexpr auto focusHomeProperty = "adjutantFocusHome";

/// Stand-ins are slanted as well as marked, so that they differ by more than colour.
QFont slantedIfStandIn(QFont font, const QString& text) {
    font.setItalic(text.contains('?'));
    return font;
}

} // namespace

void markAsFocusHome(QWidget* widget) {
    widget->setProperty(focusHomeProperty, true);
}

void returnFocusHome(QWidget* from) {
    while (from != nullptr && !from->property(focusHomeProperty).toBool()) {
        from = from->parentWidget();
    }
    if (from != nullptr) {
        from->setFocus(Qt::OtherFocusReason);
    }
}

BigButton::BigButton(const QString& caption, Look look) : look_(look) {
    setCaption(caption);
    setCheckable(true);
    setFocusPolicy(Qt::TabFocus);
    setAttribute(Qt::WA_Hover);
    setSizePolicy(look == Look::Die ? QSizePolicy::Ignored : QSizePolicy::Preferred,
                  QSizePolicy::Fixed);
}

void BigButton::setCaption(const QString& caption, const QString& subCaption) {
    if (caption == caption_ && subCaption == subCaption_) {
        return;
    }
    if (accessibleName() == caption_) {
        setAccessibleName(caption);
    }
    caption_ = caption;
    subCaption_ = subCaption;
    setAccessibleDescription(subCaption);
    if (look_ != Look::Die) {
        updateGeometry();
    }
    update();
}

void BigButton::setCurrent(bool current) {
    if (std::exchange(current_, current) != current) {
        update();
    }
}

QFont BigButton::captionFont() const {
    QFont scaled = slantedIfStandIn(font(), caption_);
    if (look_ == Look::Die) {
        scaled.setBold(true);
        scaled.setPointSizeF(fontInfo().pointSizeF() * largeText);
    }
    return scaled;
}

int BigButton::tickWidth() const {
    return look_ == Look::Tick ? em(this) : 0;
}

QSize BigButton::sizeHint() const {
    const QFontMetrics top(captionFont());
    const int text =
        std::max(top.horizontalAdvance(caption_),
                 look_ == Look::Die ? 0 : fontMetrics().horizontalAdvance(subCaption_));
    const int padding = look_ == Look::Compact ? em(this) / 2 : em(this);
    const int second = look_ == Look::Die || !subCaption_.isEmpty() ? em(this) : 0;
    return {std::max(text + padding + tickWidth(), em(this) * 3 / 2),
            top.height() + second + em(this) * (look_ == Look::Compact ? 3 : 4) / 5};
}

QSize BigButton::minimumSizeHint() const {
    return sizeHint().boundedTo({em(this) * 8, QWIDGETSIZE_MAX});
}

void BigButton::mousePressEvent(QMouseEvent* event) {
    pressedAt_ = event->timestamp();
    pressedArea_ = {mapToGlobal(QPoint()), size()};
    returnFocusHome(this);
    QAbstractButton::mousePressEvent(event);
}

bool BigButton::hitButton(const QPoint& at) const {
    // The press may have moved the button, by settling a name in a row above it.
    return rect().contains(at) || pressedArea_.contains(mapToGlobal(at));
}

void BigButton::mouseDoubleClickEvent(QMouseEvent* event) {
    // If the first click went elsewhere, it has only just brought this button under the pointer.
    if (pressedAt_ && std::cmp_less_equal(event->timestamp() - *pressedAt_,
                                          QApplication::doubleClickInterval())) {
        mousePressEvent(event);
    }
}

void BigButton::paintEvent(QPaintEvent* /*event*/) {
    const Colours colours = coloursFor(palette());
    const bool on = isChecked();
    const bool lit = isEnabled() && (underMouse() || isDown());
    const QColor fill = on ? (isEnabled() ? colours.accent : colours.quiet)
                           : (lit ? colours.tint : palette().color(QPalette::Base));
    const QColor ink = on ? colours.onAccent : palette().color(QPalette::Text);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(on ? fill : colours.line);
    painter.setBrush(fill);
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 4, 4);
    painter.setBrush(Qt::NoBrush);
    if (hasFocus() || current_) {
        painter.setPen(QPen(ink, 1.5, Qt::DotLine));
        painter.drawRoundedRect(QRectF(rect()).adjusted(2.5, 2.5, -2.5, -2.5), 3, 3);
    }
    if (look_ == Look::Tick) {
        const double side = em(this) * 0.6;
        const QRectF box(em(this) * 0.45, (height() - side) / 2, side, side);
        painter.setPen(QPen(on ? ink : colours.line, on ? 2 : 1));
        if (on) {
            painter.drawPolyline(QPolygonF{{box.left(), box.center().y()},
                                           {box.left() + side * 0.35, box.bottom()},
                                           box.topRight()});
        } else {
            painter.drawRect(box);
        }
    }
    const int second = look_ == Look::Die || !subCaption_.isEmpty() ? em(this) : 0;
    const QRect area = rect().adjusted(tickWidth() + 1, em(this) / 4, -1, -em(this) / 4);
    painter.setPen(ink);
    painter.setFont(captionFont());
    painter.drawText(area.adjusted(0, 0, 0, -second), Qt::AlignCenter,
                     painter.fontMetrics().elidedText(caption_, Qt::ElideMiddle, area.width()));
    QFont small = slantedIfStandIn(font(), subCaption_);
    const double squeeze = static_cast<double>(area.width() - 2) /
                           std::max(1, QFontMetrics(small).horizontalAdvance(subCaption_));
    small.setPointSizeF(fontInfo().pointSizeF() * std::clamp(squeeze * 0.96, 0.6, 1.0));
    painter.setFont(small);
    painter.drawText(area.adjusted(0, area.height() - second, 0, 0), Qt::AlignCenter,
                     painter.fontMetrics().elidedText(subCaption_, Qt::ElideMiddle, area.width()));
}

} // namespace adjutant::ui
