#include "core/republic/charts/artillery.h"
#include "ui/game/panel.h"
#include "ui/republic/charts/layouts.h"
#include "ui/widgets/qt_text.h"
#include "ui/widgets/ruler.h"

namespace adjutant::ui {

using namespace republic;

namespace {

Artillery& fireOf(const Controls& controls) {
    return controls.model().request().situation.as<Artillery>();
}

void addRangeRow(Controls& controls) {
    std::vector<double> bands;
    for (const auto& column : rangeColumns(controls.charts())) {
        if (column.value.shifts == 0) {
            bands.push_back(column.value.reach.value);
        }
    }
    auto* ruler = new Ruler(QObject::tr("Range"), bands);
    QObject::connect(ruler, &Ruler::picked, &controls.model(), [&](int inches) {
        fireOf(controls).range = Inches{static_cast<double>(inches)};
        controls.model().edited();
    });
    controls.onRefresh([&, ruler] {
        const Artillery& fire = fireOf(controls);
        ruler->present(fire.range.value_or(Inches{-1}).value,
                       longestRange(controls.charts(), fire.gun).value_or(Inches{}).value);
    });
    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->addWidget(controls.control("range"));
    layout->addWidget(ruler, 1);
    controls.addRow(QObject::tr("Range"), row);
}

void addUnitPickers(Controls& controls) {
    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins(0, 0, 0, 0);
    const auto add = [&](const QString& lead, std::string_view input, int stretch) {
        auto* pair = new QHBoxLayout;
        if (!lead.isEmpty()) {
            pair->addWidget(plainLabel(lead));
        }
        pair->addWidget(controls.control(input), 1);
        layout->addLayout(pair, stretch);
        layout->setAlignment(pair, Qt::AlignTop);
    };
    add({}, "unit", 4);
    add(QObject::tr("Target"), "target", 4);
    add(QObject::tr("Tandem"), "tandem-target", 3);
    controls.addRow(QObject::tr("Battery"), row,
                    [&] { return controls.hasUnitsFor(Role::Target); });
}

} // namespace

void layOutArtillery(Controls& controls, QVBoxLayout& body) {
    controls.startForm(body);
    addUnitPickers(controls);
    controls.addInput(QObject::tr("Gun"), "gun");
    addRangeRow(controls);

    QWidget* modifiers = controls.control("with");
    QWidget* tandem = controls.control("tandem");
    controls.panel().offerCorrection(tandem, {"settings", "tandem-hit", "value"});
    modifiers->layout()->addWidget(tandem);
    controls.addRow({}, modifiers);

    const auto tables = artilleryChart().grids(controls.charts());
    ChartGrid* guns = controls.grid(tables.front());
    QObject::connect(guns, &ChartGrid::picked, &controls.model(), [&](const CellRef& cell) {
        for (const auto& column : rangeColumns(controls.charts())) {
            if (column.ref.column == cell.column && column.value.shifts == 0) {
                fireOf(controls).range = column.value.reach;
                controls.model().edited();
            }
        }
    });
    guns->setRowScale(2.6);
    body.addWidget(guns);
    ChartGrid* drift = controls.grid(tables.back());
    drift->setRowScale(1.3);
    body.addWidget(drift);

    const auto isLoose = [&] {
        return fireOf(controls).target && controls.model().request().participants.targets.empty();
    };
    controls.startForm(body, BigButton::Look::Compact);
    controls.addRow(QObject::tr("Target"), controls.control("target-grade"), [&controls, isLoose] {
        return !controls.hasUnitsFor(Role::Target) || isLoose();
    });
    controls.addRow(QObject::tr("Its morale"), controls.control("target-morale"), isLoose);
}

} // namespace adjutant::ui
