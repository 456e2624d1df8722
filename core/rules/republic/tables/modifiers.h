#pragma once

#include "core/dice/trace.h"
#include "core/rules/republic/tables/charts.h"
#include "core/tables/modifier_menu.h"

namespace adjutant::republic {

/// The modifiers that a user can pick on a chart, in the pack's order.
ModifierMenu pickable(const Charts& charts, const ChartId& chart);

struct ModifierSum {
    int total = 0;
    /// "deep target +1, saved fire +1"; empty when nothing is traced.
    std::string parts;
};

/// `morale` brings in the list's morale-hit, once for each hit.
ModifierSum sumModifiers(const Charts& charts, const ModifierListId& list, const Picks& picks,
                         Morale morale, Tracer tracer);

/// The die plus its modifiers, traced as "Die 2, energetic leader +2: 4".
int modifiedDie(const Charts& charts, const ModifierListId& list, const Picks& picks, Morale morale,
                int face, Tracer tracer);

} // namespace adjutant::republic
