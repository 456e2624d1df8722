#include "ui/eia/tables_panel.h"

#include "ui/widgets/choice_row.h"
#include "ui/widgets/qt_text.h"
#include "ui/widgets/results/chart_grid.h"

#include <QBoxLayout>
#include <QLabel>

namespace adjutant::ui {

void TablesPanel::build(QVBoxLayout& body) {
    std::vector<Choice> tables;
    for (const auto& [name, table] : game().charts()->pack.tables) {
        if (name != "labels" && !table.verbatim) {
            tables.push_back({name, qs(asWords(name))});
        }
    }
    body.addWidget(choice_ = new ChoiceRow(tr("Table"), tables, BigButton::Look::Compact));
    body.addWidget(grid_ = makeGrid(displayTable(*game().charts(), table_)), 1);
    grid_->setRowScale(1.25);
    body.addWidget(plainLabel(qs(game().charts()->info.notice), true));
    body.addStretch();
    setHome(choice_);
    connect(choice_, &ChoiceRow::chosen, this, [this](const std::string& id) {
        table_ = id;
        refresh();
    });
}

void TablesPanel::refresh() {
    choice_->setChosen(table_);
    DisplayTable shown = displayTable(*game().charts(), table_);
    for (auto& row : shown) {
        for (DisplayCell& cell : row) {
            cell.text = wrapped(qs(cell.text), cell.ref.row.empty() ? 12 : (cell.heading ? 30 : 60))
                            .toStdString();
        }
    }
    grid_->setTable(std::move(shown));
}

} // namespace adjutant::ui
