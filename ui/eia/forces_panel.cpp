#include "ui/eia/forces_panel.h"

#include "core/rules/eia/play/steps.h"
#include "ui/widgets/results/die_row.h"

#include <QVBoxLayout>

namespace adjutant::ui {

ForcesPanel::ForcesPanel(GameDocument& document)
    : Panel(document), actionLine_(new QHBoxLayout),
      actions_(new ActionRow(tr("Battle actions"), BigButton::Look::Compact)),
      dice_(new DieRow(DieSize::D6)), result_(new ResultView) {
    actionLine_->addWidget(actions_, 1);
    foot().addLayout(actionLine_);
    foot().addWidget(dice_);
    foot().addWidget(result_);
    connect(dice_, &DieRow::entered, this, &ForcesPanel::takeDie);
    connect(dice_, &DieRow::rollAsked, this, &ForcesPanel::rollDie);
}

void ForcesPanel::rollDie() {
    takeDie(roller_.roll(DieSize::D6));
}

ResultView::Content ForcesPanel::battleCardFor(EntryNumber number, bool stale) {
    const Entry& version = game().inForce(number);
    ResultView::Content content = cardFor(version.number);

    if (stale) {
        content.orders.emplace_back("This battle rests on something that has since been changed");
    }
    if (version.dice.empty()) {
        content.amend = nullptr;
    }
    result_->disconnect(this);
    connect(result_, &ResultView::standInsClicked, this,
            [this, number, rolled = !version.dice.empty()](const std::vector<CellRef>& cells) {
                Q_EMIT correctionAsked(cells, {}, rolled ? std::optional(number) : std::nullopt);
            });
    return content;
}

} // namespace adjutant::ui
