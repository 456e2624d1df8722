#include "ui/widgets/die_row.h"

#include "ui/widgets/double_click.h"
#include "ui/widgets/qt_text.h"
#include "ui/widgets/theme.h"

#include <QHBoxLayout>
#include <QKeyEvent>
#include <QPainter>

namespace adjutant::ui {

namespace {

bool isDigit(const QKeyEvent& event) {
    return event.key() >= Qt::Key_0 && event.key() <= Qt::Key_9 &&
           !event.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier);
}

} // namespace

DieRow::DieRow(DieSize size)
    : prompt_(plainLabel()), row_(new QHBoxLayout),
      roll_(new BigButton(tr("Roll"), BigButton::Look::Die)) {
    setAccessibleName(tr("Die"));
    setFocusPolicy(Qt::StrongFocus);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(5, 3, 5, 5);
    column->setSpacing(2);
    prompt_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    scaleText(prompt_, 1, true);
    column->addWidget(prompt_);
    row_->setSpacing(3);
    column->addLayout(row_);
    roll_->setCaption(tr("Roll"), tr("Space"));
    roll_->setFocusPolicy(Qt::NoFocus);
    roll_->setCheckable(false);
    row_->addWidget(roll_, 1);
    connect(roll_, &BigButton::clicked, this, &DieRow::rollAsked);
    // Not so the faces, where two quick clicks are two real dice alike.
    connect(roll_, &BigButton::clicked, this, dropSecondHalfOfDoubleClick);
    holding_.setSingleShot(true);
    holding_.setInterval(std::chrono::milliseconds(450));
    connect(&holding_, &QTimer::timeout, this, [this] { Q_EMIT entered({held_}); });
    setFaces(1, facesOf(size));
}

void DieRow::setFaces(int lowest, int highest) {
    if (std::pair(lowest, highest) == std::pair(lowest_, highest_)) {
        return;
    }
    lowest_ = lowest;
    highest_ = highest;
    row_->setStretchFactor(roll_, highest > facesOf(DieSize::D10) ? 2 : 1);
    for (BigButton* button : std::exchange(faces_, {})) {
        button->hide();
        button->deleteLater();
    }
    for (int face = lowest; face <= highest && highest <= mostFaces; ++face) {
        auto* button =
            faces_.emplace_back(new BigButton(QString::number(face), BigButton::Look::Die));
        button->setAccessibleName(tr("Die: %1").arg(face));
        button->setFocusPolicy(Qt::NoFocus);
        row_->insertWidget(row_->indexOf(roll_), button, 1);
        connect(button, &BigButton::clicked, this, [this, face] {
            enterHeld();
            Q_EMIT entered({face});
        });
    }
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
        faces_[i]->setChecked(die == Die{lowest_ + i});
    }
}

void DieRow::enterHeld() {
    if (holding_.isActive()) {
        holding_.stop();
        Q_EMIT entered({held_});
    }
}

void DieRow::typeDigit(int digit) {
    if (const int both = (held_ * 10) + digit; holding_.isActive() && both <= highest_) {
        holding_.stop();
        Q_EMIT entered({both});
        return;
    }
    enterHeld();
    const int face = digit == 0 && highest_ == facesOf(DieSize::D10) ? highest_ : digit;
    if (digit > 0 && digit * 10 <= highest_) {
        held_ = digit;
        holding_.start();
    } else if (face >= lowest_ && face <= highest_) {
        Q_EMIT entered({face});
    }
}

bool DieRow::event(QEvent* event) {
    // Whatever comes next, such as Ctrl+Z, must find the held digit already entered.
    const bool otherKey = event->type() == QEvent::ShortcutOverride &&
                          !isDigit(*static_cast<QKeyEvent*>(event)) &&
                          static_cast<QKeyEvent*>(event)->key() != Qt::Key_Shift;
    if (otherKey || event->type() == QEvent::FocusOut) {
        enterHeld();
    }
    return QWidget::event(event);
}

void DieRow::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    const bool digit = isDigit(*event);
    if ((!digit && key != Qt::Key_Space && key != Qt::Key_Backspace) ||
        (event->modifiers() & (Qt::ControlModifier | Qt::AltModifier)) != 0) {
        QWidget::keyPressEvent(event);
    } else if (event->isAutoRepeat()) {
        return; // A key held down is one die.
    } else if (digit) {
        typeDigit(key - Qt::Key_0);
    } else {
        enterHeld();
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
