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

const std::vector<const RepublicChart*>& allCharts() {
    static const std::vector<const RepublicChart*> all{
        &artilleryChart(),     &maneuverChart(),     &skirmishAttackChart(), &skirmishBlockChart(),
        &movementChart(),      &horsDeCombatChart(), &assaultChart(),        &panicChart(),
        &divisionPanicChart(), &rallyChart(),
    };
    return all;
}

const RepublicChart* findChart(const ChartId& id) {
    const auto found = std::ranges::find(allCharts(), id, &Chart::id);
    return found == allCharts().end() ? nullptr : *found;
}

} // namespace adjutant::republic
