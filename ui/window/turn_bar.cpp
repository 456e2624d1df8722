#include "ui/window/turn_bar.h"

#include "core/game/turn.h"
#include "core/game/view.h"
#include "ui/widgets/qt_text.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace adjutant::ui {

TurnBar::TurnBar(GameDocument& document)
    : document_(document), moment_(plainLabel()), next_(new QPushButton),
      fog_(plainLabel(tr("Fog of war"))), owed_(new QPushButton) {
    moment_->setAccessibleName(tr("Turn and phase"));
    moment_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    scaleText(moment_, largeText, true);
    next_->setAccessibleName(tr("Next phase"));
    owed_->setAccessibleName(tr("Open the first check owed"));
    owed_->setMinimumWidth(1);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(6, 0, 4, 0);
    row->addWidget(next_);
    row->addWidget(moment_, 1);
    row->addWidget(fog_);
    row->addWidget(owed_);
    for (QPushButton* button : {next_, owed_}) {
        button->setFocusPolicy(Qt::NoFocus);
    }
    connect(next_, &QPushButton::clicked, this, &TurnBar::nextAsked);
    connect(owed_, &QPushButton::clicked, this, &TurnBar::owedAsked);
    connect(&document, &GameDocument::grew, this, &TurnBar::refresh);
    refresh();
}

void TurnBar::refresh() {
    const Game& game = document_.game();
    const ChartSet& charts = *game.charts();
    const Phase* phase = findPhase(charts, game.moment().phase);
    const bool standIn = phase != nullptr && phase->standIn;
    moment_->setText(qs(momentText(charts, game.moment()) + (standIn ? " (?)" : "")));
    moment_->setToolTip(
        standIn ? tr("This phase is a stand-in: check it against your turn sequence.") : QString());
    next_->setText(charts.phases.empty() ? tr("Next turn (F5)") : tr("Next phase (F5)"));
    next_->setToolTip(
        plainTip(qs(momentText(charts, nextMoment(charts, game.board().sides(), game.moment())))));
    fog_->setVisible(game.hasFog());

    const auto checks = viewOwed(game, Viewer::umpire());
    Strings parts;
    for (const auto& [id, title] : game.rules().chartNames()) {
        if (const auto count = std::ranges::count(checks, id, &OwedCheck::chart)) {
            parts.push_back(fmt::format("{} ×{}", lowercase(title), count));
        }
    }
    owed_->setText(tr("Owed: %1 (F6)").arg(qs(join(parts))));
    owed_->setVisible(!parts.empty() && !charts.phases.empty());
}

} // namespace adjutant::ui
