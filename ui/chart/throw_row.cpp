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
    scaleText(total_, text_size::heading, true);
    total_->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Ignored);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);

    typing_->hide();
}

QWidget* ThrowRow::home() const {
    return takesDigits_ ? static_cast<QWidget*>(faces_) : total_;
}

void ThrowRow::offer(const std::optional<Handful>& handful, bool ready) {
    ready_ = ready;
    const bool isPool = handful && handful->kind == Handful::Kind::Pool;
    takesDigits_ =
        !handful || (isPool ? handful->count() < DieRow::mostTyped
                            : std::ranges::all_of(handful->parts, [](const Handful::Part& part) {
                                  return part.code.highestFace() <= DieRow::mostTyped;
                              }));
    typing_->setVisible(handful && ((handful->takesTotal() && !isPool) || !takesDigits_));
    faces_->setFocusProxy(takesDigits_ ? nullptr : total_);
}

QString ThrowRow::promptFor(const Handful& handful, const Dice& soFar) const {
    const QString name = qs(handful.text());
    if (handful.kind == Handful::Kind::Pool) {
        return tr("Roll %1. %2")
            .arg(qs(counted(handful.count(), "die", "dice")), qs(handful.question));
    }
    if (handful.kind == Handful::Kind::Opposed && !takesDigits_) {
        return tr("%1: type each die, with spaces between, and press Enter").arg(name);
    }
    if (handful.kind == Handful::Kind::Opposed) {
        return (std::ssize(soFar) < handful.ofFirst ? tr("%1: the first side's die")
                                                    : tr("%1: the target's die"))
                   .arg(name) +
               (soFar.empty()
                    ? QString()
                    : tr(", after %1 (Backspace takes it back)").arg(qs(diceText(soFar))));
    }
    if (!takesDigits_) {
        return tr("%1: type the total and press Enter").arg(name);
    }
    if (!soFar.empty()) {
        return tr("%1: the next die, after %2 (Backspace takes it back)")
            .arg(name, qs(diceText(soFar)));
    }
    if (handful.parts.front().code.isD66()) {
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
