#include "ui/chart/units_view.h"

#include "core/game/ledger/sides.h"
#include "core/game/views/unit_views.h"
#include "ui/board/army_board.h"
#include "ui/game/change_form.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/qt_text.h"

#include <QApplication>
#include <QBoxLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QToolTip>

namespace adjutant::ui {

UnitsView::UnitsView(GameDocument& document, Notes notes)
    : document_(document), notes_(std::move(notes)), search_(new QLineEdit),
      past_(new Banner(tr("Past units"))), board_(new ArmyBoard), invitation_(makeInvitation()) {
    search_->setAccessibleName(tr("Find a unit"));
    search_->setPlaceholderText(tr("Find a unit (F3)"));
    addClearButton(search_);
    for (QWidget* watched : std::initializer_list<QWidget*>{search_, board_, board_->viewport()}) {
        watched->installEventFilter(this);
    }
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 3, 0, 0);
    column->setSpacing(3);
    column->addWidget(search_);
    column->addWidget(board_, 1);
    column->addWidget(invitation_, 1);
    // Below the board, which it must not push from under the pointer.
    column->addWidget(past_);

    connect(search_, &QLineEdit::textChanged, this, [this] { showAfter(std::nullopt); });
    connect(board_, &ArmyBoard::unitClicked, this, [this](UnitId unit, bool joins) {
        search_->clear();
        if (past_->isVisible()) {
            showAfter(std::nullopt);
        }
        Q_EMIT unitClicked(unit, joins);
    });
    connect(board_, &ArmyBoard::cardAsked, this, [this](UnitId unit) { Q_EMIT cardAsked(unit); });
    connect(board_, &ArmyBoard::formationAsked, this,
            [this](const QString& side, const QString& corps, const QString& division) {
                Q_EMIT formationAsked(
                    {side.toStdString(), division.toStdString(), corps.toStdString()});
            });
    connect(board_, &ArmyBoard::changeAsked, this,
            [this](UnitId unit, const QString& side, const QString& stat, const QPoint& at) {
                const auto named = pickStat(document_.game().stats(), stat.toStdString());
                showChangePopup(document_,
                                {named ? (*named)->id : StatId{}, unit, side.toStdString()}, at,
                                this);
            });
    connect(board_, &ArmyBoard::sideAsked, this, &UnitsView::sideAsked);
    connect(&document, &GameDocument::grew, this, [this] {
        if (!past_->isVisible() || !document_.isNewsFromPhone()) {
            showAfter(std::nullopt);
        }
    });
    showAfter(std::nullopt);
}

QWidget* UnitsView::makeInvitation() {
    auto* holder = new QWidget;
    auto* column = new QVBoxLayout(holder);
    column->addWidget(plainLabel(tr("With an order of battle, the charts fill themselves in and "
                                    "their results are kept track of."),
                                 true));
    for (const auto& [caption, asked] : {std::pair(tr("Paste units…"), &UnitsView::pasteAsked),
                                         {tr("Import units…"), &UnitsView::importAsked},
                                         {tr("Add a unit…"), &UnitsView::addAsked}}) {
        auto* button = new QPushButton(caption);
        button->setFocusPolicy(Qt::NoFocus);
        column->addWidget(button);
        connect(button, &QPushButton::clicked, this, asked);
    }
    column->addStretch();
    return holder;
}

void UnitsView::focusSearch() {
    search_->setFocus();
    search_->selectAll();
}

void UnitsView::setPicked(const Picked& picked) {
    board_->setPicked(picked);
}

void UnitsView::showAfter(std::optional<EntryNumber> number) {
    const Game& game = document_.game();
    const bool hasUnits = !game.board().unitIds().empty();
    const auto then =
        number && hasUnits ? game.boardBefore(EntryNumber{toInt(*number) + 1}) : nullptr;
    const AbstractBoard& shown = then ? *then : game.board();
    invitation_->setVisible(!hasUnits);
    search_->setVisible(hasUnits);
    board_->setVisible(hasUnits);
    board_->setColours(sideColours(game));
    Strings sides = shown.sides();
    if (!game.hasUmpire()) {
        sides = viewSides(game, game.laptop());
    }
    board_->present(sides, viewUnits(game, shown, game.laptop(), Depth::Board),
                    search_->text().trimmed(), viewSideNotes(game, shown, game.laptop()));
    if (then) {
        past_->say(Banner::Tone::Warning, tr("As after entry %1").arg(toInt(*number)),
                   {{tr("Now"), [this] { showAfter(std::nullopt); }}});
    } else {
        past_->hide();
    }
}

/// The whole name wins over its start, and its start over its middle.
QModelIndex UnitsView::bestFit() const {
    const QString letters = search_->text().trimmed();
    const BoardModel& lines = board_->lines();
    QModelIndex best;
    std::tuple<bool, bool, bool, bool> least;
    for (int column = 0; column < lines.columnCount(); ++column) {
        for (int row = 0; row < lines.rowCount(); ++row) {
            const auto& unit = lines.lineAt(lines.index(row, column)).unit;
            const QString name = unit ? qs(unit->bareName) : QString();
            const qsizetype at = name.indexOf(letters, 0, Qt::CaseInsensitive);
            if (const std::tuple misfit(unit && (unit->lost || !unit->due.empty()), at < 0, at > 0,
                                        name.size() != letters.size());
                unit && (!best.isValid() || misfit < least)) {
                best = lines.index(row, column);
                least = misfit;
            }
        }
    }
    return best;
}

bool UnitsView::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::ToolTip && watched == board_->viewport()) {
        const auto* help = static_cast<QHelpEvent*>(event);
        const auto& shown = board_->lines().lineAt(board_->indexAt(help->pos())).unit;
        const Game& game = document_.game();
        QToolTip::showText(
            help->globalPos(),
            shown && game.hasUmpire() && game.board().unit(shown->id)
                ? plainTip(
                      qs(join({game.board().partyText(game, {shown->id}), notes_(shown->id),
                               "Right-click its name for its card, or a number to change that"},
                              "\n")))
                : QString(),
            board_);
        return true;
    }
    if (event->type() != QEvent::KeyPress) {
        return false;
    }
    const auto* key = static_cast<QKeyEvent*>(event);
    const bool enters = key->key() == Qt::Key_Return || key->key() == Qt::Key_Enter;
    if (watched == board_ && key->matches(QKeySequence::Paste)) {
        Q_EMIT pasteAsked();
        return true;
    }
    if (key->key() == Qt::Key_Escape) {
        search_->clear();
        Q_EMIT left();
        return true;
    }
    if (watched != search_ || (!enters && key->key() != Qt::Key_Down && key->key() != Qt::Key_F2)) {
        return false;
    }
    if (const QModelIndex best = bestFit(); best.isValid()) {
        board_->setCurrentIndex(best);
        if (key->key() == Qt::Key_Down || search_->text().isEmpty()) {
            board_->setFocus();
        } else {
            QApplication::sendEvent(board_, event);
        }
    }
    return true;
}

} // namespace adjutant::ui
