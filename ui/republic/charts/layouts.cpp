#include "ui/republic/charts/layouts.h"

#include "ui/widgets/qt_text.h"

namespace adjutant::ui {

using namespace republic;

namespace {

void layOutPlainly(Controls& controls, QVBoxLayout& body) {
    const Chart& chart = controls.model().chart();
    controls.startForm(body);
    QWidget* ticks = nullptr;
    for (const Input& input : chart.facts().inputs) {
        if (input.label.empty()) {
            continue;
        }
        if (input.as<input::Flag>() == nullptr && input.as<input::Count>() == nullptr) {
            controls.addInput(qs(input.label), input.name);
            continue;
        }
        if (ticks == nullptr) {
            controls.addRow(QStringLiteral(" "), ticks = Controls::flow());
        }
        ticks->layout()->addWidget(controls.control(input.name));
    }
    auto* tables = new QHBoxLayout;
    body.addLayout(tables);
    for (const DisplayTable& table : chart.grids(controls.charts())) {
        ChartGrid* grid = controls.grid(table);
        constexpr std::size_t mostRoomyRows = 6;
        if (table.size() > mostRoomyRows) {
            grid->setRowScale(1.45);
        }
        tables->addWidget(grid, static_cast<int>(table.front().size()), Qt::AlignTop);
    }
    body.addWidget(plainLabel(qs(join(chart.method(controls.charts()), " ")), true));
}

} // namespace

void layOutChart(Controls& controls, QVBoxLayout& body) {
    static const std::map<ChartId, void (*)(Controls&, QVBoxLayout&)> layouts{
        {{"artillery"}, layOutArtillery}, {{"assault"}, layOutAssault}};
    const auto own = layouts.find(controls.model().chart().id());
    (own == layouts.end() ? layOutPlainly : own->second)(controls, body);
    body.addStretch();
}

} // namespace adjutant::ui
