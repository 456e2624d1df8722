#include "ui/widgets/die_row.h"

#include "ui/widgets/double_click.h"
#include "ui/widgets/qt_text.h"
#include "ui/widgets/theme.h"

#include <QHBoxLayout>
#include <QKeyEvent>
#include <QPainter>

namespace adjutant::ui {

DieRow::DieRow(DieSize size)
    : size_(size), prompt_(plainLabel()), roll_(new BigButton(tr("Roll"), BigButton::Look::Die)) {
    setAccessibleName(tr("Die"));
    setFocusPolicy(Qt::StrongFocus);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(5, 3, 5, 5);
    column->setSpacing(2);
    prompt_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    scaleText(prompt_, 1, true);
    column->addWidget(prompt_);
    auto* row = new QHBoxLayout;
    row->setSpacing(3);
    column->addLayout(row);
    for (int face = 1; face <= facesOf(size); ++face) {
        auto* button =
            faces_.emplace_back(new BigButton(QString::number(face), BigButton::Look::Die));
        button->setAccessibleName(tr("Die: %1").arg(face));
        button->setFocusPolicy(Qt::NoFocus);
        row->addWidget(button, 1);
        connect(button, &BigButton::clicked, this, [this, face] {
            enterHeldOne();
            Q_EMIT entered({face});
        });
    }
    roll_->setCaption(tr("Roll"), tr("Space"));
    roll_->setFocusPolicy(Qt::NoFocus);
    roll_->setCheckable(false);
    row->addWidget(roll_, 1);
    connect(roll_, &BigButton::clicked, this, &DieRow::rollAsked);
    // Not so the faces, where two quick clicks are two real dice alike.
    connect(roll_, &BigButton::clicked, this, dropSecondHalfOfDoubleClick);
    heldOne_.setSingleShot(true);
    heldOne_.setInterval(std::chrono::milliseconds(450));
    connect(&heldOne_, &QTimer::timeout, this, [this] { Q_EMIT entered({1}); });
}

void DieRow::ask(const QString& prompt, const Strings& previews) {
    prompt_->setText(prompt);
    setAccessibleDescription(prompt);
    for (std::size_t i = 0; i < faces_.size(); ++i) {
        faces_[i]->setEnabled(i < previews.size());
        faces_[i]->setCaption(faces_[i]->caption(),
                              i < previews.size() ? qs(previews[i]) : QString());
    }
    roll_->setEnabled(!previews.empty());
}

void DieRow::showRolled(std::optional<Die> die) {
    for (int i = 0; i < std::ssize(faces_); ++i) {
        faces_[i]->setChecked(die == Die{i + 1});
    }
}

void DieRow::enterHeldOne() {
    if (heldOne_.isActive()) {
        heldOne_.stop();
        Q_EMIT entered({1});
    }
}

void DieRow::typeDigit(int digit) {
    const bool hasTen = size_ == DieSize::D10;
    if (digit == 0 && hasTen) {
        heldOne_.stop();
        Q_EMIT entered({facesOf(size_)});
        return;
    }
    enterHeldOne();
    if (digit == 1 && hasTen) {
        heldOne_.start();
    } else if (digit >= 1 && digit <= facesOf(size_)) {
        Q_EMIT entered({digit});
    }
}

bool DieRow::event(QEvent* event) {
    // Whatever comes next, such as Ctrl+Z, must find the held 1 already entered.
    const bool otherKey = event->type() == QEvent::ShortcutOverride &&
                          static_cast<QKeyEvent*>(event)->key() != Qt::Key_0 &&
                          static_cast<QKeyEvent*>(event)->key() != Qt::Key_Shift;
    if (otherKey || event->type() == QEvent::FocusOut) {
        enterHeldOne();
    }
    return QWidget::event(event);
}

void DieRow::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    const bool digit = key >= Qt::Key_0 && key <= Qt::Key_9;
    if ((!digit && key != Qt::Key_Space && key != Qt::Key_Backspace) ||
        (event->modifiers() & (Qt::ControlModifier | Qt::AltModifier)) != 0) {
        QWidget::keyPressEvent(event);
    } else if (event->isAutoRepeat()) {
        return; // A key held down is one die.
    } else if (digit) {
        typeDigit(key - Qt::Key_0);
    } else {
        enterHeldOne();
        Q_EMIT key == Qt::Key_Space ? rollAsked() : backspaced();
    }
}

void DieRow::paintEvent(QPaintEvent* /*event*/) {
    const Colours colours = coloursFor(palette());
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(hasFocus() ? QPen(colours.accent, 2) : QPen(colours.line, 1, Qt::DotLine));
    painter.drawRoundedRect(rect().adjusted(1, 1, -1, -1), 6, 6);
}

} // namespace adjutant::ui
