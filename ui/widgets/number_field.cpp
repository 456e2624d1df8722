#include "ui/widgets/number_field.h"

#include "ui/widgets/qt_text.h"
#include "ui/widgets/theme.h"

#include <QFocusEvent>

namespace adjutant::ui {

NumberField::NumberField(const QString& name, const QString& hint, Width width) : width_(width) {
    setAccessibleName(name);
    setPlaceholderText(hint);
    setAlignment(Qt::AlignCenter);
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
}

void NumberField::setFaulty(bool faulty) {
    QPalette tinted;
    if (faulty) {
        tinted.setColor(QPalette::Base, coloursFor(parentWidget()->palette()).warningTint);
    }
    setPalette(tinted);
}

QSize NumberField::sizeHint() const {
    return {em(this) * static_cast<int>(width_), em(this) * (width_ == Width::Narrow ? 8 : 9) / 5};
}

void NumberField::focusInEvent(QFocusEvent* event) {
    QLineEdit::focusInEvent(event);
    justEntered_ = event->reason() == Qt::MouseFocusReason;
    if (event->reason() != Qt::ActiveWindowFocusReason) {
        selectAll();
    }
}

void NumberField::mousePressEvent(QMouseEvent* event) {
    if (!std::exchange(justEntered_, false)) {
        QLineEdit::mousePressEvent(event);
    }
}

} // namespace adjutant::ui
