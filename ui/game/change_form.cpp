#include "ui/game/change_form.h"

#include "core/game/ledger/phrase.h"
#include "core/game/players/no_umpire.h"
#include "core/game/players/unit_changes.h"
#include "core/game/views/view.h"
#include "ui/widgets/action_row.h"
#include "ui/widgets/qt_text.h"

#include <QFormLayout>
#include <QFrame>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QScreen>

namespace adjutant::ui {

namespace {

/// That of the last entry, if that changed a unit too, or a side too.
QString reasonCarriedOn(const Game& game, const Figure& holder) {
    const Entry& last = game.entry(EntryNumber{game.size()});
    const bool carries =
        last.kind == EntryKind::Change && !last.changes.empty() && !last.settles &&
        (last.changes.front().figure.unit == UnitId{}) == (holder.unit == UnitId{}) &&
        viewAtLaptop(game, last.number).whole;
    return carries ? qs(last.text) : QString();
}

} // namespace

ChangeForm::ChangeForm(GameDocument& document, std::optional<Seat> seat)
    : document_(document), seat_(std::move(seat)), phrase_(new QLineEdit), reason_(new QLineEdit),
      effect_(plainLabel({}, true)),
      markers_(new ActionRow(tr("Markers"), BigButton::Look::Compact)) {
    phrase_->setAccessibleName(tr("Change"));
    reason_->setAccessibleName(tr("Reason"));
    reason_->setPlaceholderText(tr("If you like"));
    effect_->setAccessibleName(tr("What it does"));
    effect_->setAlignment(Qt::AlignTop);
    effect_->setMinimumSize(em(this) * 20, em(this) * 3);
    auto* form = new QFormLayout(this);
    form->setContentsMargins(0, 0, 0, 0);
    form->addRow(tr("Change"), phrase_);
    form->addRow(tr("Reason"), reason_);
    form->addRow(effect_);
    form->addRow(markers_);
    setFocusProxy(phrase_);
    for (const QLineEdit* field : {phrase_, reason_}) {
        connect(field, &QLineEdit::textChanged, this, &ChangeForm::preview);
    }
}

void ChangeForm::setHolder(const Figure& holder) {
    holder_ = holder;
    if (!seat_) {
        reason_->setText(reasonCarriedOn(document_.game(), holder));
    }
    std::vector<ActionRow::Action> toggles;
    for (const auto& [marker, isOn] : markersOf(document_.game(), holder)) {
        // A reason that has carried on is of the numbers.
        toggles.push_back(
            {(isOn ? tr("%1 off") : tr("%1 on")).arg(qs(marker)), [this, name = qs(marker)] {
                 log(name, reason_->isModified() ? reason_->text() : QString());
             }});
    }
    markers_->setVisible(!toggles.empty());
    markers_->offer(std::move(toggles));
    preview();
}

Command ChangeForm::commandFor(const QString& phrase, const QString& reason) const {
    return [seat = seat_, holder = holder_, typed = phrase.toStdString(),
            why = reason.toStdString()](const Game& game) {
        return seat ? playersChangeEntry(game, *seat, holder, typed, why)
                    : phraseEntry(game, holder, typed, why);
    };
}

void ChangeForm::preview() {
    const Game& game = document_.game();
    const auto draft = commandFor(phrase_->text(), reason_->text())(game);
    effect_->setText(draft ? qs(draftText(game, *draft, seat_ ? seat_->viewer() : game.laptop()))
                           : messageOf(draft.error()));
}

void ChangeForm::log(const QString& phrase, const QString& reason) {
    if (const auto done = document_.submit(commandFor(phrase, reason)); !done) {
        effect_->setText(messageOf(done.error()));
        return;
    }
    phrase_->clear();
    setHolder(holder_);
    Q_EMIT logged();
}

void ChangeForm::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        log(phrase_->text(), reason_->text());
    } else {
        QWidget::keyPressEvent(event);
    }
}

void showChangePopup(GameDocument& document, const Figure& holder, const QPoint& global,
                     QWidget* parent) {
    const Game& game = document.game();
    if (hasSecrets(game, holder) && !document.report(checkHasUmpire(game))) {
        return;
    }
    auto* popup = new QFrame(parent, Qt::Popup);
    popup->setAttribute(Qt::WA_DeleteOnClose);
    popup->setFrameShape(QFrame::StyledPanel);
    popup->setAccessibleName(QObject::tr("Change a number"));
    QLabel* title = plainLabel(qs(game.board()
                                      .unit(holder.unit)
                                      .value_or(BoardUnit{.name = nameOr(holder.side, "The game")})
                                      .nameOnTable()));
    scaleText(title, text_size::lead, true);
    auto* form = new ChangeForm(document);
    form->setHolder(holder);
    auto* column = new QVBoxLayout(popup);
    column->addWidget(title);
    column->addWidget(form);
    QObject::connect(form, &ChangeForm::logged, popup, &QWidget::close);
    popup->adjustSize();
    const QRect room = parent->screen()->availableGeometry();
    popup->move(std::max(room.left(), std::min(global.x(), room.right() - popup->width())),
                std::max(room.top(), std::min(global.y(), room.bottom() - popup->height())));
    popup->show();
    form->setFocus();
}

} // namespace adjutant::ui
