#include "core/base/numbers.h"
#include "ui/game/panel.h"
#include "ui/republic/controls.h"
#include "ui/widgets/qt_text.h"
#include "ui/widgets/ruler.h"

namespace adjutant::ui {
using namespace republic;

namespace {

void addRangeRow(Controls& controls, Artillery& fire) {
    const Charts& charts = controls.charts();
    std::vector<double> bands;
    for (const auto& column : charts.rangeColumns) {
        if (column.value.shifts == 0) {
            bands.push_back(column.value.reach.value);
        }
    }
    auto* ruler = new Ruler(QObject::tr("Range"), bands);
    QObject::connect(ruler, &Ruler::picked, &controls.model(), [&](int inches) {
        fire.range = Inches{static_cast<double>(inches)};
        controls.model().edited();
    });
    controls.onRefresh([&, ruler] {
        const auto reach = longestRange(charts, *findById("gun", charts.guns, fire.gun).value());
        ruler->present(fire.range.value_or(Inches{-1}).value, reach.value_or(Inches{}).value);
    });
    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->addWidget(controls.inches(
        QObject::tr("Range in inches"), [&] { return fire.range; },
        [&](auto range) { fire.range = range; }));
    layout->addWidget(ruler, 1);
    controls.addRow(QObject::tr("Range"), row);
}

/// Without units, the target is a grade and a morale, or nothing.
void addLooseTarget(Controls& controls, Artillery& fire) {
    auto grades = controls.rowChoices("grades");
    grades.insert(grades.begin(), {"", QObject::tr("Any")});
    auto* grade = controls.choice(
        QObject::tr("Target grade"), grades,
        [&] { return fire.target.value_or(Troops{}).grade.text; },
        [&](const std::string& id) {
            fire.target = id.empty()
                              ? std::nullopt
                              : std::optional(Troops{{id}, fire.target.value_or(Troops{}).morale});
            controls.model().partiesChanged();
        });
    auto* morale = controls.choice(
        QObject::tr("Target morale"), controls.moraleChoices(),
        [&] { return nameOf(fire.target.value_or(Troops{}).morale); },
        [&](const std::string& id) { fire.target->morale = *enumNamed<Morale>(id); });
    controls.addRow(QObject::tr("Target"), grade, [&] {
        return !controls.hasUnitsFor(Role::Target) ||
               (fire.target && controls.model().request().participants.targets.empty());
    });
    controls.addRow(QObject::tr("Its morale"), morale, [&] {
        return fire.target && controls.model().request().participants.targets.empty();
    });
}

void addUnitPickers(Controls& controls) {
    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins(0, 0, 0, 0);
    const auto add = [&](const QString& lead, const QString& name, Role role, int stretch) {
        auto* pair = new QHBoxLayout;
        if (!lead.isEmpty()) {
            pair->addWidget(plainLabel(lead));
        }
        pair->addWidget(controls.unitPicker(name, role, role == Role::Actor), 1);
        layout->addLayout(pair, stretch);
        layout->setAlignment(pair, Qt::AlignTop);
    };
    add({}, QObject::tr("Battery"), Role::Actor, 4);
    add(QObject::tr("Target"), QObject::tr("Target"), Role::Target, 4);
    add(QObject::tr("Tandem"), QObject::tr("Tandem target unit"), Role::Tandem, 3);
    controls.addRow(QObject::tr("Battery"), row,
                    [&] { return controls.hasUnitsFor(Role::Target); });
}

} // namespace

void layOutArtillery(Controls& controls, QVBoxLayout& body) {
    RulingPanelModel& model = controls.model();
    auto& fire = model.as<Artillery>();
    if (fire.target && !findById("grade", controls.charts().grades, fire.target->grade)) {
        fire.target.reset();
    }
    controls.startForm(body);
    addUnitPickers(controls);
    controls.addRow(QObject::tr("Gun"),
                    controls.rowChoice(QObject::tr("Gun"), "artillery", fire.gun.text));
    addRangeRow(controls, fire);
    QWidget* modifiers = controls.modifiers(fire.picks);
    QWidget* tandem = controls.tick(QObject::tr("Tandem target"), fire.tandem);
    controls.panel().offerCorrection(tandem, controls.charts().settings.tandemHit.ref);
    modifiers->layout()->addWidget(tandem);
    controls.addRow({}, modifiers);

    const auto pick = [&](const CellRef& cell) {
        if (!cell.row.empty() && std::exchange(fire.gun.text, cell.row) != cell.row) {
            model.partiesChanged();
        }
        for (const auto& column : controls.charts().rangeColumns) {
            if (column.ref.column == cell.column && column.value.shifts == 0) {
                fire.range = column.value.reach;
            }
        }
    };
    ChartGrid* table = controls.grid("artillery", {}, pick, [&] {
        return std::vector<CellRef>{{"artillery", fire.gun.text, "gun"}};
    });
    table->setRowScale(2.6);
    body.addWidget(table);
    ChartGrid* drift = controls.grid("drift");
    drift->setTable(transposed(displayTable(controls.charts(), "drift")));
    drift->setRowScale(1.3);
    body.addWidget(drift);
    controls.startForm(body, BigButton::Look::Compact);
    addLooseTarget(controls, fire);
}

} // namespace adjutant::ui
