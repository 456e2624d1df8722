#include "ui/eia/forces_view.h"

#include "core/game/ledger/sides.h"
#include "core/game/views/unit_views.h"
#include "ui/eia/forces_board.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/qt_text.h"

#include <QApplication>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPushButton>
#include <QVBoxLayout>

namespace adjutant::ui {

ForcesView::ForcesView(GameDocument& document)
    : document_(document), search_(new QLineEdit), past_(new Banner(tr("Past units"))),
      board_(new ForcesBoard), invitation_(new QWidget) {
    search_->setAccessibleName(tr("Find a corps or leader"));
    search_->setPlaceholderText(tr("Find a corps or leader (F3)"));
    addClearButton(search_);
    search_->installEventFilter(this);
    board_->installEventFilter(this);

    auto* ways = new QVBoxLayout(invitation_);
    ways->addWidget(
        plainLabel(tr("For a campaign, enter each power's corps, fleets and leaders once. A battle "
                      "is then a few clicks, and its losses and political points are kept."),
                   true));
    for (const auto& [caption, asked] :
         {std::pair(tr("Paste the forces…"), &ForcesView::pasteAsked),
          {tr("Import the forces…"), &ForcesView::importAsked},
          {tr("Add a corps, fleet or leader…"), &ForcesView::addAsked}}) {
        auto* button = new QPushButton(caption);
        button->setFocusPolicy(Qt::NoFocus);
        ways->addWidget(button);
        connect(button, &QPushButton::clicked, this, asked);
    }

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 3, 0, 0);
    column->setSpacing(3);
    column->addWidget(search_);
    column->addWidget(board_, 1);
    column->addWidget(invitation_);
    column->addWidget(past_);

    connect(search_, &QLineEdit::textChanged, this, [this] { showAfter(std::nullopt); });
    connect(board_, &ForcesBoard::unitClicked, this, [this] {
        search_->clear();
        if (past_->isVisible()) {
            showAfter(std::nullopt);
        }
    });
    connect(&document, &GameDocument::grew, this, [this] {
        if (!past_->isVisible() || !document_.isNewsFromPhone()) {
            showAfter(std::nullopt);
        }
    });
    showAfter(std::nullopt);
}

void ForcesView::focusSearch() {
    search_->setFocus();
    search_->selectAll();
}

void ForcesView::showAfter(std::optional<EntryNumber> number) {
    const Game& game = document_.game();
    const auto then = number ? game.boardBefore(EntryNumber{toInt(*number) + 1}) : nullptr;
    invitation_->setVisible(eia::boardOf(game).campaign().units().empty());
    const AbstractBoard& shown = then ? *then : game.board();
    board_->present(eia::chartsOf(game.charts()), eia::boardOf(shown), search_->text().trimmed(),
                    sideColours(game), [&](UnitId id) {
                        return game.hasUmpire() ||
                               sightOf(game, game.laptop(), shown.unit(id).value_or(BoardUnit{})) >=
                                   Sight::Open;
                    });
    if (then) {
        past_->say(Banner::Tone::Warning, tr("As after entry %1").arg(toInt(*number)),
                   {{tr("Now"), [this] { showAfter(std::nullopt); }}});
    } else {
        past_->hide();
    }
}

bool ForcesView::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() != QEvent::KeyPress) {
        return false;
    }
    const auto* key = static_cast<QKeyEvent*>(event);
    if (watched == board_ && key->matches(QKeySequence::Paste)) {
        Q_EMIT pasteAsked();
        return true;
    }
    if (key->key() == Qt::Key_Escape) {
        search_->clear();
        Q_EMIT left();
        return true;
    }
    const bool enters = key->key() == Qt::Key_Return || key->key() == Qt::Key_Enter;
    if (watched != search_ || (!enters && key->key() != Qt::Key_Down && key->key() != Qt::Key_F2)) {
        return false;
    }
    if (QTreeWidgetItem* best = board_->bestFit(search_->text().trimmed())) {
        board_->setCurrentItem(best);
        if (key->key() == Qt::Key_Down || search_->text().isEmpty()) {
            board_->setFocus();
        } else {
            QApplication::sendEvent(board_, event);
        }
    }
    return true;
}

} // namespace adjutant::ui
