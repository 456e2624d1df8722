#include "ui/window/turn_bar.h"

#include "core/game/ledger/sides.h"
#include "core/game/rolls/tasks.h"
#include "core/game/turn.h"
#include "core/game/views/change_views.h"
#include "core/game/views/storyteller.h"
#include "ui/widgets/double_click.h"
#include "ui/widgets/painting.h"
#include "ui/widgets/qt_text.h"

#include <QAbstractButton>
#include <QBoxLayout>
#include <QLabel>

namespace adjutant::ui {

/// The phases of the turn in a row; where there is no room, only the present one.
class PhaseSteps : public QWidget {
public:
    void present(std::vector<Cell> phases, std::size_t current) {
        if (phases != phases_ || current != current_) {
            phases_ = std::move(phases);
            current_ = current;
            update();
        }
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QFont bold = font();
        bold.setBold(true);
        const auto widthOf = [&](const Cell& phase) {
            return QFontMetrics(bold).horizontalAdvance(qs(phase.text)) + em(this) * 3 / 2;
        };
        int needed = 0;
        std::ranges::for_each(phases_, [&](const Cell& phase) { needed += widthOf(phase); });
        const bool fits = needed <= width();
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        const QColor ink = palette().color(QPalette::WindowText);
        int x = fits ? (width() - needed) / 2 : 0;
        for (std::size_t i = 0; i < phases_.size(); ++i) {
            if (!fits && i != current_) {
                continue;
            }
            const QRect area(x, (height() - em(this) * 9 / 5) / 2, widthOf(phases_[i]),
                             em(this) * 9 / 5);
            x += area.width();
            if (i == current_) {
                painter.setPen(Qt::NoPen);
                painter.setBrush(ink);
                painter.drawRoundedRect(area, area.height() / 2.0, area.height() / 2.0);
            }
            painter.setFont(i == current_ ? bold : font());
            painter.setPen(i == current_ ? palette().color(QPalette::Window) : ink);
            drawValue(painter, area, qs(phases_[i].text), phases_[i].standIn);
        }
    }

private:
    std::vector<Cell> phases_;
    std::size_t current_ = 0;
};

/// Filled with its tint, or else only outlined.
class Pill : public QAbstractButton {
public:
    explicit Pill(std::optional<Tint> tint) : tint_(tint) {
        setFocusPolicy(Qt::NoFocus);
        setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
        QFont bold;
        bold.setBold(true);
        setFont(bold);
    }

    QSize sizeHint() const override {
        return {fontMetrics().horizontalAdvance(text()) + em(this) * 3 / 2, em(this) * 2};
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        const Tint tint = tint_.value_or(
            Tint{palette().color(QPalette::Window), palette().color(QPalette::WindowText)});
        QPainter painter(this);
        drawChip(painter, rect(), text(), {isDown() ? tint.fill.darker(120) : tint.fill, tint.ink},
                 tint_ ? tint.fill : tint.ink);
    }

private:
    std::optional<Tint> tint_;
};

TurnBar::TurnBar(GameDocument& document)
    : document_(document), side_(plainLabel()), turn_(plainLabel()), scores_(plainLabel()),
      steps_(new PhaseSteps), toDo_(new Pill(toDoTint())), next_(new Pill(std::nullopt)) {
    setAccessibleName(tr("Turn and phase"));
    setAutoFillBackground(true);
    setBackgroundRole(QPalette::Window);
    scaleText(side_, 1.6, true);
    side_->setMinimumWidth(1);
    turn_->setMinimumWidth(1);
    scores_->setMinimumWidth(1);
    scores_->setAccessibleName(tr("Scores"));
    next_->setAccessibleName(tr("Next phase"));
    toDo_->setAccessibleName(tr("Still to do"));
    toDo_->setToolTip(tr("Go to the next of them (F6)"));
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(14, 5, 12, 5);
    row->setSpacing(12);
    row->addWidget(side_);
    row->addWidget(turn_);
    row->addWidget(steps_, 1);
    row->addWidget(scores_);
    row->addWidget(toDo_);
    row->addWidget(next_);
    connect(next_, &Pill::clicked, this, &TurnBar::nextAsked);
    connect(next_, &Pill::clicked, this, dropSecondHalfOfDoubleClick);
    connect(toDo_, &Pill::clicked, this, &TurnBar::toDoAsked);
    connect(&document, &GameDocument::grew, this, &TurnBar::refresh);
    refresh();
}

void TurnBar::refresh() {
    const Game& game = document_.game();
    const ChartSet& charts = *game.charts();
    const Moment now = game.moment();

    Scores scores = viewScores(game, game.board(), WithReasons::Yes);
    std::erase_if(scores, [](const Score& score) { return score.isOfRules; });
    scores_->setText(qs(scoresText(scores)));
    scores_->setToolTip(plainTip(wrapped(qs(scoresText(scores, WithReasons::Yes)), 60)));
    scores_->setVisible(!scores.empty());
    const QString toDo = game.hasUmpire() ? qs(toDoText(game)) : QString();
    toDo_->setText(toDo);
    toDo_->setAccessibleDescription(toDo);
    toDo_->setVisible(!toDo.isEmpty());
    const auto& last = game.scenario().lastTurn;
    const QString turn = last && now.turn <= *last ? tr("Turn %1 of %2").arg(now.turn).arg(*last)
                                                   : tr("Turn %1").arg(now.turn);
    const bool hasSide = !now.side.empty();
    const std::string when = whenText(game.scenario(), charts, now.turn);
    const bool byMonth = game.scenario().firstMonth && !hasSide;
    const Scoreboard score =
        game.rules().storyteller().scoreboard(game, game.laptop()).value_or(Scoreboard{});
    side_->setText(hasSide ? qs(now.side) : (byMonth ? qs(when) : turn));
    turn_->setText(qs(join({hasSide ? turn.toStdString() : "", byMonth ? "" : when, score.title,
                            game.hasFog() ? (game.hasUmpire() ? "Fog of war" : "No umpire") : ""},
                           " · ")));
    next_->setText(!charts.phases.empty()
                       ? tr("Next phase (F5)")
                       : (byMonth ? tr("Next month (F5)") : tr("Next turn (F5)")));
    next_->setToolTip(plainTip(qs(momentText(game, nextMoment(game)))));
    setAccessibleDescription(qs(momentText(game, now)));

    const Tint tint = tintOfSide(sideColours(game),
                                 score.stages.empty() ? now.side : score.contenders.front().side);
    if (palette().color(QPalette::Window) != tint.fill) {
        QPalette coloured;
        coloured.setColor(QPalette::Window, tint.fill);
        coloured.setColor(QPalette::WindowText, tint.ink);
        setPalette(coloured);
    }
    std::vector<Cell> phases;
    std::ranges::transform(charts.phases, std::back_inserter(phases), [&](const Phase& phase) {
        return Cell{charts.labels.of(phase.id), phase.standIn};
    });
    if (!phases.empty()) {
        steps_->present(std::move(phases), std::ranges::find(charts.phases, now.phase, &Phase::id) -
                                               charts.phases.begin());
        return;
    }
    std::ranges::transform(score.stages, std::back_inserter(phases),
                           [](const std::string& stage) { return Cell{stage}; });
    steps_->present(std::move(phases), score.stage);
}

} // namespace adjutant::ui
