#include "ui/widgets/big_button.h"

#include "ui/widgets/painting.h"
#include "ui/widgets/qt_text.h"
#include "ui/widgets/theme.h"

#include <QApplication>
#include <QMouseEvent>
#include <QPainter>

namespace adjutant::ui {
namespace {

constexpr auto focusHomeProperty = "adjutantFocusHome";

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
    setCheckable(look != Look::Link);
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

void BigButton::setStandIn(bool standIn) {
    if (std::exchange(standIn_, standIn) == standIn) {
        return;
    }
    if (look_ == Look::Die) {
        setToolTip(standIn ? tr("This result rests on stand-ins") : QString());
    } else if (standIn) {
        setToolTip(standInTip());
        setAccessibleName(tr("%1, a stand-in").arg(accessibleName()));
    }
    update();
}

void BigButton::setHarm(Harm harm) {
    if (std::exchange(harm_, harm) != harm) {
        update();
    }
}

void BigButton::setBold(bool bold) {
    if (std::exchange(bold_, bold) != bold) {
        update();
    }
}

void BigButton::setCurrent(bool current) {
    if (std::exchange(current_, current) != current) {
        update();
    }
}

QFont BigButton::captionFont() const {
    const bool isDie = look_ == Look::Die;
    QFont type = scaled(font(), isDie ? text_size::heading : text_size::body, isDie || bold_);
    type.setUnderline(look_ == Look::Link);
    return type;
}

QFont BigButton::subCaptionFont() const {
    constexpr double smallest = 0.7;
    QFont small = font();
    const double squeeze =
        (textArea().width() - 2.0) / std::max(1, fontMetrics().horizontalAdvance(subCaption_));
    small.setPointSizeF(fontInfo().pointSizeF() * std::clamp(squeeze * 0.94, smallest, 1.0));
    return small;
}

QRect BigButton::textArea() const {
    return rect().adjusted(tickWidth() + 1, em(this) / 8, -1, -em(this) / 8);
}

bool BigButton::isCutOff() const {
    return QFontMetrics(captionFont()).horizontalAdvance(caption_) > textArea().width() ||
           QFontMetrics(subCaptionFont()).horizontalAdvance(subCaption_) > textArea().width();
}

int BigButton::tickWidth() const {
    return look_ == Look::Tick ? em(this) : 0;
}

QSize BigButton::sizeHint() const {
    // A tab keeps its width when it turns bold.
    QFont widest = captionFont();
    widest.setBold(widest.bold() || look_ == Look::Tab);
    const QFontMetrics top(widest);
    const int text =
        std::max(top.horizontalAdvance(caption_),
                 look_ == Look::Die ? 0 : fontMetrics().horizontalAdvance(subCaption_));
    const int padding = look_ == Look::Choice ? em(this) : em(this) * 2 / 3;
    const int second = look_ == Look::Die || !subCaption_.isEmpty() ? em(this) : 0;
    return {std::max(text + padding + tickWidth(), em(this) * 3 / 2),
            top.height() + second +
                (look_ == Look::Link
                     ? 4
                     : em(this) * (look_ == Look::Compact || look_ == Look::Tick ? 5 : 8) / 10)};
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

QColor BigButton::drawFace(QPainter& painter) const {
    const Colours colours = coloursFor(palette());
    const bool lit = isEnabled() && (underMouse() || isDown());
    const QColor text = palette().color(QPalette::Text);
    if (look_ == Look::Tab || look_ == Look::Link) {
        if (lit) {
            painter.fillRect(rect(), colours.tint);
        }
        if (isChecked()) {
            painter.fillRect(rect().adjusted(0, height() - 3, 0, 0), colours.accent);
        }
        return look_ == Look::Link || isChecked() ? colours.accent : (bold_ ? text : colours.quiet);
    }
    // A die face keeps the tint of its result, so the one that was rolled gets a frame instead.
    const bool filled = isChecked() && look_ != Look::Die;
    Tint tint =
        isEnabled() ? tintFor(palette(), harm_) : Tint{palette().color(QPalette::Window), text};
    if (filled) {
        tint = {isEnabled() ? colours.accent : colours.quiet, colours.onAccent};
    } else if (lit && harm_ == Harm{}) {
        tint.fill = colours.tint;
    }
    const bool framed = look_ == Look::Die && isChecked();
    const double width = framed ? 3 : 1;
    drawBox(painter, rect(), tint.fill,
            QPen(filled ? tint.fill : (framed || lit ? text : colours.line), width));
    return tint.ink;
}

void BigButton::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const QColor ink = drawFace(painter);
    painter.setBrush(Qt::NoBrush);
    if (hasFocus() || current_) {
        painter.setPen(QPen(ink, 1.5, Qt::DashLine));
        painter.drawRoundedRect(QRectF(rect()).adjusted(2, 2, -2, -2), 4, 4);
    }
    if (look_ == Look::Tick) {
        const double side = em(this) * 0.6;
        const QRectF box(em(this) * 0.45, (height() - side) / 2, side, side);
        if (isChecked()) {
            drawTick(painter, box, ink);
        } else {
            drawBox(painter, box.toRect(), Qt::transparent, coloursFor(palette()).line, 2);
        }
    }
    const int second = look_ == Look::Die || !subCaption_.isEmpty() ? em(this) + 2 : 0;
    const QRect area = textArea();
    painter.setPen(ink);
    painter.setFont(captionFont());
    drawValue(painter, area.adjusted(0, 0, 0, -second),
              painter.fontMetrics().elidedText(caption_, Qt::ElideMiddle, area.width()),
              standIn_ && look_ != Look::Die);
    if (!subCaption_.isEmpty()) {
        painter.setFont(subCaptionFont());
        drawValue(painter, area.adjusted(0, area.height() - second - 4, 0, -2),
                  painter.fontMetrics().elidedText(subCaption_, Qt::ElideRight, area.width()),
                  standIn_ && look_ == Look::Die);
    }
}

} // namespace adjutant::ui
