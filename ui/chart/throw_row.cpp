#include "ui/chart/throw_row.h"

#include "ui/widgets/number_field.h"
#include "ui/widgets/qt_text.h"
#include "ui/widgets/results/die_row.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QLabel>

namespace adjutant::ui {

ThrowRow::ThrowRow(RollModel& model)
    : model_(model), faces_(new DieRow(DieSize::D6)), typing_(new QWidget),
      total_(new NumberField(tr("Total"))) {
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

    connect(faces_, &DieRow::entered, &model, &RollModel::enter);
    connect(faces_, &DieRow::backspaced, &model, &RollModel::takeBackDie);
    connect(faces_, &DieRow::rollAsked, this, &ThrowRow::rollAsked);
}

QWidget* ThrowRow::home() const {
    const auto dice = model_.dice();
    return dice && dice->highestFace() > DieRow::mostTyped ? static_cast<QWidget*>(total_) : faces_;
}

void ThrowRow::refresh(const QString& verb, const std::optional<Throw>& last) {
    const auto dice = model_.dice();
    const auto lookup = model_.lookup();
    const bool takesDigits = home() == faces_;

    typing_->setVisible(dice && (dice->count() > 1 || !takesDigits));
    faces_->setFocusProxy(takesDigits ? nullptr : total_);
    if (!dice && model_.query().chart == own::plainDice) {
        faces_->ask(tr("Choose the dice first"), {});
        return;
    }
    if (!dice) {
        faces_->askToLog(tr("This chart takes no die"), verb, lookup.has_value());
        return;
    }
    const Dice& soFar = model_.soFar();
    const QString name = qs(dice->text());
    QString prompt = tr("%1: click or type the die").arg(name);
    if (!takesDigits) {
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
    std::vector<FacePreview> previews;
    for (const std::string& text : lookup ? lookup->facePreviews(soFar) : Strings{}) {
        previews.push_back({Cell::verbatim(text), model_.harmIn(text)});
    }
    faces_->ask(prompt, previews);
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
