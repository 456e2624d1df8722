#include "ui/game/roll/throw_row.h"

#include "ui/widgets/die_row.h"
#include "ui/widgets/double_click.h"
#include "ui/widgets/number_field.h"
#include "ui/widgets/qt_text.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QLabel>

namespace adjutant::ui {

ThrowRow::ThrowRow(RollModel& model)
    : model_(model), faces_(new DieRow(DieSize::D6)), typing_(new QWidget),
      total_(new NumberField(tr("Total"))), log_(new BigButton(tr("Log"), BigButton::Look::Die)) {
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(0, 0, 0, 0);
    row->addWidget(faces_, 1);
    row->addWidget(typing_);
    row->addWidget(log_, 1);
    auto* column = new QVBoxLayout(typing_);
    column->setContentsMargins(0, 3, 0, 5);
    column->addWidget(plainLabel(tr("Total (T)")));
    column->addWidget(total_, 1);
    total_->setToolTip(tr("Type the total, or each die with spaces between, and press Enter"));
    total_->installEventFilter(this);
    scaleText(total_, largeText, true);
    log_->setCheckable(false);
    log_->setFocusPolicy(Qt::StrongFocus);

    connect(faces_, &DieRow::entered, &model, &RollModel::enter);
    connect(faces_, &DieRow::backspaced, &model, &RollModel::takeBackDie);
    connect(faces_, &DieRow::rollAsked, this, &ThrowRow::rollAsked);
    connect(log_, &BigButton::clicked, this, &ThrowRow::rollAsked);
    connect(log_, &BigButton::clicked, this, dropSecondHalfOfDoubleClick);
}

QWidget* ThrowRow::home() const {
    const auto dice = model_.dice();
    if (!dice) {
        return log_;
    }
    return dice->highestFace() > DieRow::mostFaces ? static_cast<QWidget*>(total_) : faces_;
}

void ThrowRow::refresh(const QString& verb, const std::optional<Throw>& last) {
    const auto dice = model_.dice();
    const auto lookup = model_.lookup();
    const bool hasFaces = home() == faces_;
    faces_->setVisible(dice.has_value());
    typing_->setVisible(dice && (dice->count() > 1 || !hasFaces));
    faces_->setFocusProxy(hasFaces ? nullptr : total_);
    log_->setVisible(!dice);
    log_->setCaption(verb, tr("Space"));
    log_->setAccessibleName(tr("Log"));

    if (!dice) {
        return;
    }
    const Dice& soFar = model_.soFar();
    const QString name = qs(dice->text());
    QString prompt = tr("%1: click or type the die").arg(name);
    if (!hasFaces) {
        prompt = tr("%1: type the total and press Enter").arg(name);
    } else if (!soFar.empty()) {
        prompt = tr("%1: the next die, after %2 (Backspace takes it back)")
                     .arg(name, qs(diceText(soFar)));
    } else if (dice->count() > 1) {
        prompt = (dice->isD66() ? tr("%1: click or type the tens, then the units")
                                : tr("%1: click or type each die"))
                     .arg(name);
    }
    faces_->setFaces(dice->lowestFace(), dice->highestFace());
    faces_->ask(prompt, lookup ? lookup->facePreviews(soFar) : Strings{});
    faces_->showRolled(last && last->dice.size() == 1 ? std::optional(last->dice.front())
                                                      : std::nullopt);
}

bool ThrowRow::eventFilter(QObject* /*watched*/, QEvent* event) {
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    const std::string typed = total_->text().trimmed().toStdString();
    if ((key == Qt::Key_Return || key == Qt::Key_Enter) && !typed.empty()) {
        if (model_.lookup()) {
            total_->clear();
            model_.enterTyped(typed);
        }
        return true;
    }
    if (key == Qt::Key_Space && typed.empty()) {
        if (!static_cast<QKeyEvent*>(event)->isAutoRepeat()) {
            Q_EMIT rollAsked();
        }
        return true;
    }
    return false;
}

} // namespace adjutant::ui
