#include "core/rules/republic/tables/modifiers.h"

namespace adjutant::republic {
ModifierMenu pickable(const Charts& charts, const ChartId& chart) {
    ModifierMenu menu{chart, {}, moraleHitModifier};
    for (const Modifier& candidate : charts.modifiers) {
        if (candidate.chart == chart && candidate.id != moraleHitModifier) {
            menu.offered.push_back(&candidate);
        }
    }
    return menu;
}

ModifierSum sumModifiers(const Charts& charts, const ModifierListId& list, const Picks& picks,
                         Morale morale, Tracer tracer) {
    ModifierSum sum;
    for (const Modifier& candidate : charts.modifiers) {
        if (candidate.list != list) {
            continue;
        }
        const int count = candidate.id == moraleHitModifier
                              ? std::min(toInt(morale), candidate.most)
                              : countOf(picks, candidate.id);
        if (count == 0) {
            continue;
        }
        sum.total += count * tracer.use(candidate.value);
        if (tracer) {
            sum.parts = join({sum.parts, modifierText(candidate, count)});
        }
    }
    return sum;
}

int modifiedDie(const Charts& charts, const ModifierListId& list, const Picks& picks, Morale morale,
                int face, Tracer tracer) {
    const ModifierSum sum = sumModifiers(charts, list, picks, morale, tracer);
    if (!sum.parts.empty()) {
        tracer.say("Die {}, {}: {}", face, sum.parts, face + sum.total);
    }
    return face + sum.total;
}

} // namespace adjutant::republic
