#include "core/rules/republic/charts/artillery.h"
#include "core/rules/republic/play/unit_commands.h"
#include "ui/game/panel.h"
#include "ui/republic/charts/layouts.h"
#include "ui/widgets/qt_text.h"
#include "ui/widgets/results/ruler.h"

namespace adjutant::ui {

using namespace republic;

namespace {

const Artillery& fireOf(const Controls& controls) {
    return controls.model().request().situation.as<Artillery>();
}

void setRange(const Controls& controls, Inches range) {
    controls.model().edit(
        [range](Request& request) { request.situation.as<Artillery>().range = range; });
}

void addRangeRow(Controls& controls) {
    std::vector<double> bands;
    for (const auto& column : rangeColumns(chartsOf(controls.charts()))) {
        if (column.value.shifts == 0) {
            bands.push_back(column.value.reach.value);
        }
    }
    auto* ruler = new Ruler(QObject::tr("Range"), bands);
    QObject::connect(ruler, &Ruler::picked, &controls.model(),
                     [&](int inches) { setRange(controls, Inches{static_cast<double>(inches)}); });
    controls.onRefresh([&, ruler] {
        const Artillery& fire = fireOf(controls);
        ruler->present(
            fire.range.value_or(Inches{-1}).value,
            longestRange(chartsOf(controls.charts()), fire.gun).value_or(Inches{}).value);
    });
    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->addWidget(controls.control("range"));
    layout->addWidget(ruler, 1);
    controls.addRow(QObject::tr("Range"), row);
}

/// For the batteries in hand that have none saved.
std::vector<Command> fireToSave(const RulingPanelModel& model) {
    std::vector<Command> commands;
    for (const UnitId id : model.request().participants.actors) {
        if (const Unit* battery = boardOf(model.game()).find(id);
            battery != nullptr && !battery->condition.savedFire) {
            commands.emplace_back([id](const Game& game) {
                return setStateEntry(
                    game, id, [](Condition& state) { state.savedFire = true; }, "");
            });
        }
    }
    return commands;
}

QWidget* makeSaveFire(Controls& controls) {
    RulingPanelModel& model = controls.model();
    auto* save = new BigButton(QObject::tr("Save fire"), BigButton::Look::Compact);
    save->setCheckable(false);
    save->setToolTip(QObject::tr("The battery holds its fire, and its next volley gets the bonus"));
    QObject::connect(save, &BigButton::clicked, &model,
                     [&model] { model.perform(fireToSave(model)); });
    controls.onRefresh([save, &model] {
        save->setVisible(model.game().hasUmpire());
        save->setEnabled(!model.pending().shown() && !fireToSave(model).empty());
    });
    return save;
}

void addBatteryCards(Controls& controls) {
    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->addWidget(controls.control("unit"), 3);

    layout->addWidget(plainLabel(QObject::tr("fires on")));
    layout->addWidget(controls.control("target"), 3);
    QWidget* tandem = controls.control("tandem-target");
    layout->addWidget(tandem, 2);
    layout->addWidget(makeSaveFire(controls));
    controls.onRefresh([&, tandem] { tandem->setVisible(fireOf(controls).tandem); });
    controls.addRow({}, row, [&] { return controls.hasUnitsFor(Part::Target); });
}

} // namespace

void layOutArtillery(Controls& controls, QVBoxLayout& body) {
    controls.startForm(body);
    addBatteryCards(controls);
    controls.addRow(QObject::tr("Gun"), controls.control("gun"),
                    [&] { return !controls.hasUnitsFor(Part::Target); });
    addRangeRow(controls);

    QWidget* modifiers = controls.control("with");
    QWidget* tandem = controls.control("tandem");
    controls.panel().offerCorrection(tandem, {"settings", "tandem-hit", "value"});
    modifiers->layout()->addWidget(tandem);
    controls.addRow({}, modifiers);

    ChartGrid* guns = controls.grid(artilleryChart().grids(controls.charts()).front());
    QObject::connect(guns, &ChartGrid::picked, &controls.model(), [&](const CellRef& cell) {
        for (const auto& column : rangeColumns(chartsOf(controls.charts()))) {
            if (column.ref.column == cell.column && column.value.shifts == 0) {
                setRange(controls, column.value.reach);
            }
        }
    });
    controls.onRefresh([&, guns] {
        const auto [fire, die] = controls.model().pending().onShow();
        guns->setShiftLabel(
            qs(join(shiftsOf(chartsOf(controls.charts()), fire->situation.as<Artillery>(),
                             die.empty() ? std::nullopt : std::optional(die.front())),
                    "   ")));
    });
    guns->setRowScale(2.6);
    body.addWidget(guns, 1);

    const auto isLoose = [&] {
        return fireOf(controls).target && controls.model().request().participants.targets.empty();
    };
    controls.startForm(body);
    // In a game with units the guns come last, so that nothing moves when a battery is picked.
    controls.addRow(QObject::tr("Gun"), controls.control("gun"), [&] {
        return controls.hasUnitsFor(Part::Target) &&
               controls.model().request().participants.actors.empty();
    });
    controls.addRow(QObject::tr("Target"), controls.control("target-grade"), [&controls, isLoose] {
        return !controls.hasUnitsFor(Part::Target) || isLoose();
    });
    controls.addRow(QObject::tr("Its morale"), controls.control("target-morale"), isLoose);
}

} // namespace adjutant::ui
