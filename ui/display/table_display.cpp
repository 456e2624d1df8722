#include "ui/display/table_display.h"

#include "ui/board/army_board.h"
#include "ui/widgets/qt_text.h"
#include "ui/widgets/results/result_view.h"
#include "ui/widgets/results/scoreboard_view.h"
#include "ui/widgets/theme.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLabel>
#include <QScrollBar>
#include <QTimer>

namespace adjutant::ui {
namespace {

void setPixels(QWidget* widget, int pixels, bool bold = false) {
    QFont font;
    font.setPointSizeF(std::max(8, pixels) * 72.0 / widget->logicalDpiY());
    font.setBold(bold);
    widget->setFont(font);
}

} // namespace

TableDisplay::TableDisplay(QWidget* parent)
    : QWidget(parent, Qt::Window), moment_(plainLabel()), scores_(plainLabel({}, true)),
      board_(new ArmyBoard), score_(new ScoreboardView), result_(new ResultView),
      owed_(plainLabel({}, true)), page_(plainLabel()), across_(new QHBoxLayout) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Table display (F11 for full screen)"));
    moment_->setAutoFillBackground(true);
    moment_->setAlignment(Qt::AlignCenter);
    moment_->setMargin(8);
    moment_->setMinimumWidth(1);
    scores_->setAccessibleName(tr("Scores"));
    scores_->setAlignment(Qt::AlignCenter);
    scores_->setMargin(4);
    board_->setFocusPolicy(Qt::NoFocus);
    result_->setFocusPolicy(Qt::NoFocus);
    result_->setAccessibleName(tr("Last result"));
    result_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    auto* right = new QVBoxLayout;
    right->setContentsMargins(12, 12, 12, 12);
    right->setSpacing(8);
    right->addWidget(score_);
    right->addWidget(result_, 1);
    right->addWidget(owed_);

    auto* left = new QVBoxLayout;
    left->addWidget(board_, 1);
    left->addWidget(page_, 0, Qt::AlignHCenter);
    across_->addLayout(left, 1);
    across_->addLayout(right, 1);
    auto* column = new QVBoxLayout(this);
    column->setSizeConstraint(QLayout::SetNoConstraint);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(0);
    column->addWidget(moment_);
    column->addWidget(scores_);
    column->addLayout(across_, 1);
    resize(1024, 640);

    board_->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    page_->setAccessibleName(tr("Page of the units"));
    page_->hide();
    connect(board_->verticalScrollBar(), &QScrollBar::rangeChanged, this, [this] { turnPage(0); });
    auto* pace = new QTimer(this);
    pace->setObjectName("pace");
    connect(pace, &QTimer::timeout, this, [this] { turnPage(1); });
    pace->start(std::chrono::seconds(8));
}

void TableDisplay::present(const GameView& game) {
    const auto& score = game.scoreboard;
    moment_->setText(qs(join({game.momentText, score ? score->title : ""}, " · ")));
    Scores scores = game.scores;
    std::erase_if(scores, [](const Score& each) { return each.isOfRules; });
    // The latest are enough to be read across a room.
    constexpr std::ptrdiff_t mostReasons = 4;
    for (Score& each : scores) {
        each.reasons.erase(each.reasons.begin(),
                           each.reasons.end() - std::min(mostReasons, std::ssize(each.reasons)));
    }
    scores_->setText(qs(scoresText(scores, WithReasons::Yes)));
    scores_->setVisible(!scores.empty());
    const Strings& sides = game.sides;
    moment_->setPalette(paletteOf(tintOfSide(game.colours, game.moment.side)));
    score_->present(score.value_or(Scoreboard{}), game.colours);
    score_->setVisible(score && !score->contenders.empty());
    const auto units = score ? std::vector<UnitView>{} : game.units;
    board_->setColours(game.colours);
    board_->present(sides, units);
    board_->setVisible(!units.empty());
    across_->setStretch(0, units.empty() ? 0 : 1);

    ResultView::Content content;
    if (game.lastResult) {
        const Card& card = game.lastResult->card;
        content = ResultView::Content::of(card);
        content.detail = card.headline.starts_with(card.who) || score ? content.detail : card.who;
        content.footnote = game.lastResult->footnote;
    }
    result_->present(content);

    constexpr std::size_t mostOwed = 2;
    const auto checks = asSteps(game.owed);
    Strings texts;
    for (std::size_t i = 0; i < std::min(checks.size(), mostOwed); ++i) {
        texts.push_back(checks[i].text);
    }
    if (checks.size() > mostOwed) {
        texts.push_back(fmt::format("and {} more", checks.size() - mostOwed));
    }
    owed_->setText(texts.empty() ? QString() : tr("Owed: %1").arg(qs(join(texts, " · "))));
    fitText();
}

void TableDisplay::turnPage(int by) {
    const int rows = board_->isHidden() ? 0 : board_->lines().rowCount();
    const int rowsAPage =
        std::max(1, board_->viewport()->height() / board_->verticalHeader()->defaultSectionSize());
    const int pages = std::max(1, (rows + rowsAPage - 1) / rowsAPage);
    pageShown_ = (pageShown_ + by) % pages;
    board_->verticalScrollBar()->setValue(pageShown_ * rowsAPage *
                                          board_->verticalHeader()->defaultSectionSize());
    page_->setText(tr("Page %1 of %2").arg(pageShown_ + 1).arg(pages));
    page_->setVisible(pages > 1);
}

void TableDisplay::fitText() {
    const int unit = std::min(height(), width() * 2 / 3);
    setPixels(moment_, unit / 18, true);
    setPixels(owed_, unit / 36, true);
    setPixels(scores_, unit / 36, true);
    setPixels(page_, unit / 48);

    // A scoreboard leaves a third for the result.
    for (int pixels = unit / 28;
         setPixels(score_, pixels), score_->layout()->invalidate(), score_->layout()->activate(),
             pixels > 10 && (score_->sizeHint().height() > height() * 58 / 100 ||
                             score_->minimumSizeHint().width() > width() - 24);
         pixels = pixels * 9 / 10) {
    }
    layout()->invalidate();
    layout()->activate();
    // Small enough for every unit to show, as far as that can be read. Else it pages in larger
    // type.
    const int row = board_->height() / (board_->lines().rowCount() + 2) - 3;
    const int fitting = row * 100 / 124;
    setPixels(board_, fitting < unit / 64 ? unit / 42 : std::min(fitting, unit / 30));
    turnPage(0);
    for (int pixels = unit / 22; setPixels(result_, pixels), result_->layout()->activate(),
             pixels > 12 && result_->overflows();
         pixels = pixels * 9 / 10) {
    }
}

void TableDisplay::resizeEvent(QResizeEvent* /*event*/) {
    fitText();
}

void TableDisplay::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_F11 || (event->key() == Qt::Key_Escape && isFullScreen())) {
        setWindowState(windowState() ^ Qt::WindowFullScreen);
    }
}

void TableDisplay::mouseDoubleClickEvent(QMouseEvent* /*event*/) {
    setWindowState(windowState() ^ Qt::WindowFullScreen);
}

} // namespace adjutant::ui
