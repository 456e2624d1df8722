#include "core/republic/charts/assault.h"
#include "ui/game/panel.h"
#include "ui/republic/charts/layouts.h"
#include "ui/widgets/qt_text.h"

namespace adjutant::ui {

using namespace republic;

namespace {

std::string initials(const std::string& words) {
    QString letters;
    for (const QString& word : qs(words).split(' ', Qt::SkipEmptyParts)) {
        letters += word.front().toUpper();
    }
    return letters.toStdString();
}

/// Only the results that this assault can have.
DisplayTable tableFor(const Charts& charts, const Assault& assault) {
    const auto& columns = charts.get<AssaultTables>().columns;
    const AssaultColumn& column = *findById("column", columns, assault.column).value();
    const auto& cells =
        assault.allOut && !column.allOutCells.empty() ? column.allOutCells : column.cells;
    DisplayTable table =
        assaultGrid(charts, column, {cells.front().at(toInt(assault.arm)).ref.column});
    // The buttons above carry the columns' full names.
    for (DisplayCell& heading : table.front()) {
        if (findById("column", columns, AssaultColumnId{heading.ref.column})) {
            heading.text = Cell{initials(heading.text), heading.standIn}.marked();
        }
    }
    return table;
}

void addSide(Controls& controls, QBoxLayout& parent, const std::string& side) {
    auto* column = new QVBoxLayout;
    parent.addLayout(column, 1);
    QLabel* title = plainLabel(qs(asWords(side)));
    scaleText(title, 1.1, true);
    column->addWidget(title);
    controls.startForm(*column, BigButton::Look::Compact);
    for (const char* part : {"", "-grade", "-morale", "-with"}) {
        controls.addInput({}, side + part);
    }
    column->addStretch();
}

} // namespace

void layOutAssault(Controls& controls, QVBoxLayout& body) {
    controls.startForm(body, BigButton::Look::Compact);
    controls.addInput({}, "continue");
    controls.addInput({}, "column");

    auto* across = new QHBoxLayout;
    body.addLayout(across);
    addSide(controls, *across, "attacker");
    auto* middle = new QVBoxLayout;
    across->addLayout(middle);
    addSide(controls, *across, "defender");

    auto* manner = new QHBoxLayout;
    manner->addWidget(controls.control("arm"), 1);
    QWidget* allOut = controls.control("all-out");
    controls.panel().offerCorrection(allOut,
                                     controls.charts().get<AssaultTables>().allOutLoser.ref);
    manner->addWidget(allOut);
    middle->addLayout(manner);

    const auto present = [&] {
        return tableFor(controls.charts(), controls.model().request().situation.as<Assault>());
    };
    ChartGrid* grid = controls.grid(present());
    grid->setRowScale(1.35);
    controls.onRefresh([grid, present] {
        if (DisplayTable table = present(); table != grid->table()) {
            grid->setTable(std::move(table));
        }
    });
    middle->addWidget(grid);
    middle->addStretch();
}

} // namespace adjutant::ui
