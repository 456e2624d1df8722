#include "ui/republic/charts/layouts.h"

#include "core/game/rolls/tasks.h"
#include "ui/game/panel.h"

namespace adjutant::ui {

namespace {

void layOutWithGrid(Controls& controls, QVBoxLayout& body) {
    auto* grid = new BigButton(QObject::tr("Player grid"));
    grid->setCheckable(false);
    grid->setToolTip(QObject::tr("All of one player's units, a die each (Ctrl+G)"));
    addCards(controls, body, grid);
    addInputsAndTables(controls, body);
    QObject::connect(grid, &BigButton::clicked, grid,
                     [&controls] { Q_EMIT controls.panel().gridAsked(controls.chart().id()); });
}

void layOutLeaderChecks(Controls& controls, QVBoxLayout& body) {
    addCards(controls, body);
    controls.startForm(body);
    addOtherInputs(controls);
    body.addWidget(makeLeaderList(controls), 1);
    body.addWidget(controls.grid(controls.model().chart().grids(controls.charts()).front()));
}

} // namespace

Layout layoutOf(const ChartId& chart) {
    static const std::map<ChartId, Layout> layouts{{{"artillery"}, layOutArtillery},
                                                   {{"assault"}, layOutAssault},
                                                   {{"rally"}, layOutWithGrid},
                                                   {{"maneuver"}, layOutWithGrid},
                                                   {{"hors-de-combat"}, layOutLeaderChecks}};
    const auto own = layouts.find(chart);
    return own == layouts.end() ? layOutPlainly : own->second;
}

} // namespace adjutant::ui
