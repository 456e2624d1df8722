#include "ui/republic/turn_panel.h"

#include "core/game/rolls/rulings.h"
#include "core/game/turn.h"
#include "ui/widgets/qt_text.h"
#include "ui/widgets/results/chart_grid.h"

#include <QBoxLayout>
#include <QLabel>

namespace adjutant::ui {

TurnPanel::TurnPanel(GameDocument& document) : Panel(document) {}

void TurnPanel::build(QVBoxLayout& body) {
    const ChartSet& charts = *game().charts();

    const auto names = chartNamesOf(game());
    DisplayTable table = displayTable(charts, "turn-sequence");
    for (auto& row : table) {
        for (DisplayCell& cell : row) {
            const Phase* phase = findPhase(charts, {cell.ref.row});
            if (phase == nullptr || cell.ref.column != "charts") {
                continue;
            }
            Strings titles;
            for (const ChartId& chart : phase->charts) {
                titles.push_back(std::ranges::find(names, chart, &ChartName::id)->title);
            }
            cell.text = Cell{join(titles), cell.standIn}.marked();
        }
    }
    sequence_ = makeGrid(std::move(table));
    sequence_->setRowScale(1.99);
    setHome(sequence_);
    connect(sequence_, &ChartGrid::picked, this, [this](const CellRef& cell) {
        const Phase* phase = findPhase(*game().charts(), {cell.row});
        if (phase != nullptr && !phase->charts.empty()) {
            Q_EMIT chartAsked(phase->charts.front());
        }
    });
    body.addWidget(plainLabel(tr("Each side in turn plays the player-turn phases; the end-of-turn "
                                 "phases follow once. Click a phase for its chart."),
                              true));
    body.addWidget(sequence_, 1);
    QLabel* strip = plainLabel(qs(charts.info.strip()), true);
    scaleText(strip, text_size::lead, true);
    body.addWidget(strip);
    body.addWidget(plainLabel(qs(charts.info.notice), true));
    body.addStretch();
}

void TurnPanel::refresh() {
    sequence_->setPath({{Mark::Final, {"turn-sequence", game().moment().phase.text, "phase"}}});
}

} // namespace adjutant::ui
