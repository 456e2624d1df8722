#include "ui/chart/throw_row.h"

#include "ui/widgets/number_field.h"
#include "ui/widgets/qt_text.h"
#include "ui/widgets/results/die_row.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QLabel>

namespace adjutant::ui {

ThrowRow::ThrowRow()
    : faces_(new DieRow(DieSize::D6)), typing_(new QWidget), total_(new NumberField(tr("Total"))) {
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(0, 0, 0, 0);
    row->addWidget(faces_, 1);
    row->addWidget(typing_);

    auto* column = new QVBoxLayout(typing_);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(3);
    column->addWidget(plainLabel(tr("Total (T)")));
    column->addWidget(total_, 1);
    total_->setToolTip(tr("Type the total, or each die with spaces between, and press Enter"));
    total_->installEventFilter(this);
    scaleText(total_, largeText, true);
    total_->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Ignored);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);

    typing_->hide();
}

QWidget* ThrowRow::home() const {
    return takesDigits_ ? static_cast<QWidget*>(faces_) : total_;
}

void ThrowRow::offer(const std::optional<DiceCode>& handful, bool ready) {
    ready_ = ready;
    takesDigits_ = !handful || handful->highestFace() <= DieRow::mostTyped;
    typing_->setVisible(handful && (handful->count() > 1 || !takesDigits_));
    faces_->setFocusProxy(takesDigits_ ? nullptr : total_);
}

QString ThrowRow::promptFor(const DiceCode& handful, const Dice& soFar) const {
    const QString name = qs(handful.text());
    if (!takesDigits_) {
        return tr("%1: type the total and press Enter").arg(name);
    }
    if (!soFar.empty()) {
        return tr("%1: the next die, after %2 (Backspace takes it back)")
            .arg(name, qs(diceText(soFar)));
    }
    if (handful.isD66()) {
        return tr("%1: click or type the tens, then the units").arg(name);
    }
    return (handful.count() > 1 ? tr("%1: click or type each die")
                                : tr("%1: click or type the die"))
        .arg(name);
}

bool ThrowRow::eventFilter(QObject* /*watched*/, QEvent* event) {
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    const std::string text = total_->text().trimmed().toStdString();
    if ((key == Qt::Key_Return || key == Qt::Key_Enter) && !text.empty()) {
        if (ready_) {
            total_->clear();
            Q_EMIT typed(text);
        }
        return true;
    }
    if (key == Qt::Key_Space && text.empty()) {
        if (!static_cast<QKeyEvent*>(event)->isAutoRepeat()) {
            Q_EMIT faces_->rollAsked();
        }
        return true;
    }
    return false;
}

} // namespace adjutant::ui
