#include "ui/eia/army_status.h"

#include "core/base/numbers.h"
#include "ui/widgets/chart_grid.h"
#include "ui/widgets/qt_text.h"

#include <QBoxLayout>
#include <QLabel>
#include <QProgressBar>

namespace adjutant::ui {
using namespace eia;

namespace {
void fillBar(QProgressBar& bar, int left, int whole, const std::string& text) {
    bar.setRange(0, std::max(1, whole));
    bar.setValue(std::clamp(left, 0, std::max(1, whole)));
    bar.setFormat(qs(text));
}

/// One row of a table, under its die faces.
void showCells(ChartGrid& grid, const auto& cells, const auto& textOf) {
    DisplayTable shown(2);
    for (const auto& cell : cells) {
        shown[0].push_back({cell.ref.column, {cell.ref.table, "", cell.ref.column}, false, true});
        shown[1].push_back({cell.mark(textOf(cell.value)), cell.ref, cell.standIn});
    }
    grid.setTable(std::move(shown));
}
} // namespace

ArmyStatus::ArmyStatus(Role role, ChartGrid* table)
    : role_(role), title_(plainLabel()), strength_(new QProgressBar), morale_(new QProgressBar),
      aim_(plainLabel()), table_(table) {
    const QString owner = qs(capitalized(nameOf(role)));
    strength_->setAccessibleName(tr("%1 strength").arg(owner));
    morale_->setAccessibleName(tr("%1 morale left").arg(owner));
    table_->setAccessibleName(tr("%1 combat table").arg(owner));
    table_->setRowScale(1.15);
    scaleText(title_, 1.1, true);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(2);
    for (QWidget* part : std::initializer_list<QWidget*>{title_, strength_, morale_, aim_}) {
        part->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        column->addWidget(part);
    }
    column->addWidget(table_);
}

void ArmyStatus::present(const Day& day, const Battle& battle, const std::vector<PathPoint>& path) {
    const Engagement& rules = day.rules();
    const DayState& state = *battle.state;
    const Front& front = state.fronts[role_];
    const Army left = battle.survivors(role_);
    const Tenths morale = rules.force(role_).morale;
    title_->setText(qs(fmt::format("{}: {}{}", battle.name(role_),
                                   rules.charts().labels.of(battle.orders[role_]->chit),
                                   battle.isBroken(role_) ? " · broken" : "")));
    fillBar(*strength_, left.factors(), left.factors() + battle.losses(role_),
            join({counted(left.factors(), "factor"),
                  fmt::format("{} mounted", mountedFactors(rules.charts(), left.contingents)),
                  front.flank == 0 ? ""
                                   : fmt::format("flank of {} {}", front.flank,
                                                 front.flankArrived ? "in" : "away")}));
    fillBar(*morale_, toInt(morale) - front.moraleLost, toInt(morale),
            fmt::format("morale: {} lost of {}", tenthsText(Tenths{front.moraleLost}),
                        tenthsText(morale)));

    const bool pursues =
        victorOf(state.outcome) == role_ &&
        (state.pursuit || (state.step == Step::Pursuit && day.pursuitClass(state, {})));
    const bool fights = state.round > 0 && !rules.pairing().tables[role_].value.empty();
    aim_->setVisible(pursues || fights);
    table_->setVisible(pursues || fights);
    if (pursues) {
        showPursuit(day, state);
    } else if (fights) {
        showCombat(rules, state, path);
    }
    table_->setPath(path);
}

void ArmyStatus::showPursuit(const Day& day, const DayState& state) {
    Trace trace;
    const auto byTheCharts = day.pursuitClass(state, Tracer(trace));
    const int pursuitClass = state.pursuit ? state.pursuit->pursuitClass : *byTheCharts;
    const auto& rows = day.rules().charts().pursuit;
    aim_->setText(tr("Pursuit of class %1, with %2 mounted")
                      .arg(qs(Cell{std::to_string(pursuitClass), !trace.standIns.empty()}.marked()))
                      .arg(day.rules().mounted(role_, state.fronts[role_])));
    // The charts may have lost a class since the die was rolled.
    showCells(*table_, rows[std::min<std::size_t>(pursuitClass, rows.size()) - 1],
              [](int percent) { return fmt::format("{}%", percent); });
}

void ArmyStatus::showCombat(const Engagement& rules, const DayState& state,
                            const std::vector<PathPoint>& path) {
    Aim aim = state.step == Step::Bombardment
                  ? rules.aimGuns(role_, state.fronts, {})
                  : rules.aim(role_, state.round, state.fronts, state.guard[role_].levels, {});
    // Once the day is decided, the table is the one that was rolled on, guard and all.
    for (int casualty = 1; state.outcome && casualty <= highestLevel; ++casualty) {
        for (int level = 1; level <= highestLevel; ++level) {
            const CellRef& first = rules.charts().table({casualty, level}).front().ref;
            if (std::ranges::any_of(path, [&](const PathPoint& point) {
                    return point.cell.table == first.table && point.cell.row == first.row;
                })) {
                aim.levels = {casualty, level};
            }
        }
    }
    aim_->setText(state.outcome ? tr("Table %1").arg(qs(levelsText(aim.levels)))
                                : tr("Table %1, die %2, with %3")
                                      .arg(qs(levelsText(aim.levels)), qs(signedText(aim.modifier)),
                                           qs(counted(aim.factors, "factor"))));
    showCells(*table_, rules.charts().table(aim.levels), [](const auto& volley) {
        return fmt::format("{}%\n{}", volley.percent, tenthsText(volley.morale));
    });
}

} // namespace adjutant::ui
