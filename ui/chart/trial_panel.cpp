#include "ui/chart/trial_panel.h"

#include "core/charts/participants.h"
#include "ui/chart/ruling_panel.h"

#include <QBoxLayout>

namespace adjutant::ui {

TrialPanel::TrialPanel() {
    (new QVBoxLayout(this))->setContentsMargins(0, 0, 0, 0);
    QSizePolicy keepsRoom = sizePolicy();
    keepsRoom.setRetainSizeWhenHidden(true);
    setSizePolicy(keepsRoom);
}

TrialPanel::~TrialPanel() = default;

void TrialPanel::present(Game game, const ChartId& chart) {
    panel_.reset();
    document_ = std::make_unique<GameDocument>(Session::inMemory(std::move(game)));
    panel_ = std::make_unique<RulingPanel>(*document_, *findChart(document_->game(), chart));
    connect(panel_.get(), &Panel::amendmentAsked, this, [this](EntryNumber number) {
        if (const auto past = reopen(document_->game(), number)) {
            panel_->model().change([&](PendingRoll& roll) { roll.amend(*past); });
        }
    });
    connect(&panel_->model(), &RulingPanelModel::cellEntered, this, [this](const CellRef& cell) {
        Q_EMIT tableChanged(document_->game().charts()->pack.tables.at(cell.table));
    });
    // With a unit of each side, if the game has some, it shows at once what they give.
    panel_->model().change([&](PendingRoll& roll) {
        for (const Part part : roll.chart().facts().unitsAreOptional
                                   ? std::vector<Part>{}
                                   : std::vector{Part::Actor, Part::Target}) {
            const UnitIds& actors = roll.request().participants.actors;
            for (const BoardUnit& unit :
                 candidatesFor(roll.board(), roll.chart(), roll.request().participants, part)) {
                if (part == Part::Actor ||
                    (!actors.empty() && !roll.board().areFriends(actors.front(), unit.id))) {
                    roll.setUnits(part, {unit.id});
                    break;
                }
            }
        }
    });
    layout()->addWidget(panel_.get());
    panel_->show();
}

} // namespace adjutant::ui
