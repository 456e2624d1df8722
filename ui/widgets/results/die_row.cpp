#include "ui/widgets/results/die_row.h"

#include "ui/widgets/double_click.h"
#include "ui/widgets/qt_text.h"
#include "ui/widgets/theme.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QPainter>

namespace adjutant::ui {

DieRow::DieRow(DieSize size)
    : prompt_(plainLabel()), warning_(plainLabel()), row_(new QHBoxLayout),
      roll_(new BigButton(tr("Roll"), BigButton::Look::Die)) {
    setAccessibleName(tr("Die"));
    setFocusPolicy(Qt::StrongFocus);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    auto* words = new QHBoxLayout;
    words->setContentsMargins(10, 0, 0, 0);
    words->addWidget(prompt_, 1);
    words->addWidget(warning_);
    prompt_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    warning_->setAccessibleName(tr("Warning"));
    warning_->setMinimumWidth(1);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(3);
    column->addLayout(words);
    column->addLayout(row_);
    row_->setSpacing(4);
    row_->addWidget(roll_, 1);
    roll_->setFocusPolicy(Qt::NoFocus);
    roll_->setCheckable(false);
    connect(roll_, &BigButton::clicked, this, &DieRow::rollAsked);
    // Not so the faces, where two quick clicks are two real dice alike.
    connect(roll_, &BigButton::clicked, this, dropSecondHalfOfDoubleClick);
    setFaces(1, facesOf(size));
}

void DieRow::setFaces(int lowest, int highest) {
    if (std::pair(lowest, highest) == std::pair(lowest_, highest_)) {
        return;
    }
    lowest_ = lowest;
    highest_ = highest;
    row_->setStretchFactor(roll_, highest > mostTyped ? 2 : 1);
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
        connect(button, &BigButton::clicked, this, [this, face] { Q_EMIT entered({face}); });
    }
}

void DieRow::setPrompt(const QString& prompt) {
    prompt_->setText(prompt);
    setAccessibleDescription(prompt);
}

void DieRow::ask(const QString& prompt, const std::vector<FacePreview>& previews) {
    setPrompt(prompt);
    for (std::size_t i = 0; i < faces_.size(); ++i) {
        const auto [brief, harm] = i < previews.size() ? previews[i] : FacePreview{};
        faces_[i]->setEnabled(i < previews.size());
        faces_[i]->setCaption(faces_[i]->caption(), qs(brief.text));
        faces_[i]->setStandIn(brief.standIn);
        faces_[i]->setHarm(harm);
    }
    roll_->setCaption(tr("Roll"), tr("Space"));
    roll_->setAccessibleName(tr("Roll"));
    roll_->setEnabled(!previews.empty());
}

void DieRow::askToLog(const QString& prompt, const QString& verb, bool possible) {
    setFaces(1, 0);
    setPrompt(prompt);
    roll_->setCaption(verb, tr("Space"));
    roll_->setAccessibleName(tr("Log"));
    roll_->setEnabled(possible);
}

void DieRow::warn(const QString& warning) {
    QPalette inked;
    inked.setColor(QPalette::WindowText, coloursFor(palette()).warning);
    warning_->setPalette(inked);
    warning_->setText(warning.isEmpty() ? warning : "⚠ " + warning);
}

void DieRow::showRolled(std::optional<Die> die) {
    for (int i = 0; i < std::ssize(faces_); ++i) {
        faces_[i]->setChecked(die == Die{lowest_ + i});
    }
}

void DieRow::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    const bool digit = key >= Qt::Key_0 && key <= Qt::Key_9;
    if ((!digit && key != Qt::Key_Space && key != Qt::Key_Backspace) ||
        event->modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier)) {
        QWidget::keyPressEvent(event);
    } else if (event->isAutoRepeat()) {
        return; // A key held down is one die.
    } else if (!digit) {
        Q_EMIT key == Qt::Key_Space ? rollAsked() : backspaced();
    } else if (const int face = key == Qt::Key_0 && highest_ == mostTyped && lowest_ > 0
                                    ? highest_
                                    : key - Qt::Key_0;
               face >= lowest_ && face <= highest_ && highest_ <= mostTyped) {
        Q_EMIT entered({face});
    }
}

/// An arrow before the prompt says that the keys go here.
void DieRow::paintEvent(QPaintEvent* /*event*/) {
    if (!hasFocus()) {
        return;
    }
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(coloursFor(palette()).accent);
    const double middle = prompt_->geometry().center().y() + 1;
    painter.drawPolygon(QPolygonF{{0, middle - 5}, {7, middle}, {0, middle + 5}});
}

} // namespace adjutant::ui
