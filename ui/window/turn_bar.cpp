#include "ui/window/turn_bar.h"

#include "core/game/ledger/sides.h"
#include "core/game/rolls/tasks.h"
#include "core/game/turn.h"
#include "core/game/views/change_views.h"
#include "core/game/views/storyteller.h"
#include "ui/widgets/double_click.h"
#include "ui/widgets/painting.h"
#include "ui/widgets/qt_text.h"
#include "ui/window/phase_steps.h"

#include <QAbstractButton>
#include <QBoxLayout>
#include <QLabel>

namespace adjutant::ui {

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
    scaleText(side_, text_size::title, true);
    side_->setMinimumWidth(1);
    turn_->setMinimumWidth(1);
    scores_->setMinimumWidth(1);
    scores_->setAccessibleName(tr("Scores"));
    next_->setAccessibleName(tr("Next phase"));
    toDo_->setAccessibleName(tr("Still to do"));
    toDo_->setToolTip(tr("Go to the next of them (F6)"));
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(space::margin, 6, space::margin, 6);
    row->setSpacing(12);
    row->addWidget(side_);
    row->addWidget(turn_);
    row->addWidget(steps_, 1);
    row->addWidget(scores_);
    row->addWidget(toDo_);
    row->addWidget(next_);
    connect(steps_, &PhaseSteps::chartAsked, this, &TurnBar::chartAsked);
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
    Scoreboard score =
        game.rules().storyteller().scoreboard(game, game.laptop()).value_or(Scoreboard{});
    // A battle that is over must not head the next one while that is set up.
    if (score.stage + 1 >= score.stages.size()) {
        score = {};
    }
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
        setPalette(paletteOf(tint));
    }
    std::vector<PhaseSteps::Step> steps;
    steps.reserve(charts.phases.size() + score.stages.size());
    for (const Phase& phase : charts.phases) {
        steps.push_back({qs(charts.labels.of(phase.id)), phase.id == now.phase,
                         phase.charts.empty() ? ChartId{} : phase.charts.front()});
    }
    for (std::size_t i = 0; charts.phases.empty() && i < score.stages.size(); ++i) {
        steps.push_back({qs(score.stages[i]), i == score.stage});
    }
    steps_->present(std::move(steps));
}

} // namespace adjutant::ui
