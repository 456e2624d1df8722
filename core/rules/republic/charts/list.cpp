#include "core/rules/republic/charts/list.h"

#include "core/rules/republic/charts/artillery.h"
#include "core/rules/republic/charts/assault/assault.h"
#include "core/rules/republic/charts/division_panic.h"
#include "core/rules/republic/charts/hors_de_combat.h"
#include "core/rules/republic/charts/maneuver.h"
#include "core/rules/republic/charts/movement.h"
#include "core/rules/republic/charts/panic.h"
#include "core/rules/republic/charts/rally.h"
#include "core/rules/republic/charts/skirmish_attack.h"
#include "core/rules/republic/charts/skirmish_block.h"

namespace adjutant::republic {

const std::vector<const Chart*>& allCharts() {
    static const std::vector<const Chart*> all{
        &artilleryChart(),     &maneuverChart(),     &skirmishAttackChart(), &skirmishBlockChart(),
        &movementChart(),      &horsDeCombatChart(), &assaultChart(),        &panicChart(),
        &divisionPanicChart(), &rallyChart(),
    };
    return all;
}

const Chart* findChart(const ChartId& id) {
    const auto found = std::ranges::find(allCharts(), id, &Chart::id);
    return found == allCharts().end() ? nullptr : *found;
}

std::vector<const Chart*> inOrderOfPlay(const Charts& charts) {
    std::vector<ChartId> played;
    for (const Phase& phase : charts.phases) {
        played.insert(played.end(), phase.charts.begin(), phase.charts.end());
    }
    std::vector<const Chart*> ordered = allCharts();
    std::ranges::stable_sort(
        ordered, {}, [&](const Chart* chart) { return std::ranges::find(played, chart->id()); });
    return ordered;
}

} // namespace adjutant::republic
