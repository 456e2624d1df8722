#include "core/rules/republic/charts/assault/assault.h"
#include "ui/game/panel.h"
#include "ui/republic/charts/layouts.h"
#include "ui/widgets/qt_text.h"

namespace adjutant::ui {

using namespace republic;

namespace {

/// Only the results that this assault can have.
DisplayTable tableFor(const Charts& charts, const Assault& assault) {
    return resultsInWords(
        charts, *findById("column", charts.get<AssaultTables>().columns, assault.column).value(),
        assault.arm, assault.allOut);
}

void addSide(Controls& controls, QBoxLayout& parent, const std::string& side) {
    auto* column = new QVBoxLayout;
    parent.addLayout(column, 1);
    QLabel* title = plainLabel(qs(asWords(side)));
    QFont bold;
    bold.setBold(true);
    title->setFont(bold);
    column->addWidget(title);
    controls.onRefresh(
        [&controls, title] { title->setVisible(!controls.hasUnitsFor(Part::Target)); });
    controls.startForm(*column);
    for (const char* part : {"", "-grade", "-morale", "-with"}) {
        controls.addInput({}, side + part);
    }
    column->addStretch();
}

} // namespace

void layOutAssault(Controls& controls, QVBoxLayout& body) {
    controls.startForm(body);
    auto* manner = new QHBoxLayout;
    QWidget* allOut = controls.control("all-out");
    controls.panel().offerCorrection(
        allOut, chartsOf(controls.charts()).get<AssaultTables>().allOutLoser.ref);
    manner->addWidget(controls.control("column"), 5);
    manner->addWidget(controls.control("arm"), 2);
    manner->addWidget(allOut);
    body.addLayout(manner);

    auto* across = new QHBoxLayout;
    auto* middle = new QVBoxLayout;
    body.addLayout(across, 1);
    addSide(controls, *across, "attacker");
    across->addLayout(middle);
    addSide(controls, *across, "defender");
    const auto present = [&] {
        return tableFor(chartsOf(controls.charts()),
                        controls.model().pending().onShow().first->situation.as<Assault>());
    };
    ChartGrid* grid = controls.grid(
        tableFor(chartsOf(controls.charts()), controls.model().request().situation.as<Assault>()));
    grid->setRowScale(1.8);
    controls.onRefresh([&, grid, present] {
        if (DisplayTable table = present(); table != grid->table()) {
            grid->setTable(std::move(table));
            grid->setHarm([&](const DisplayCell& cell) {
                return assaultChart().harmIn(controls.charts(), cell);
            });
        }
    });
    middle->addWidget(grid, 1);
    middle->addStretch();
    controls.startForm(body);
    controls.addInput({}, "continue");
}

} // namespace adjutant::ui
