#include "core/republic/tables/modifiers.h"

#include "core/base/numbers.h"

namespace adjutant::republic {
namespace {

bool exclude(const Modifier& one, const Modifier& other) {
    return one.id != other.id && !one.group.empty() && one.group == other.group;
}

} // namespace

std::vector<const Modifier*> pickable(const Charts& charts, const ChartId& chart) {
    std::vector<const Modifier*> found;
    for (const Modifier& candidate : charts.modifiers) {
        if (candidate.chart == chart && candidate.id != moraleHitModifier) {
            found.push_back(&candidate);
        }
    }
    return found;
}

Result<> checkPicks(const Charts& charts, const ChartId& chart, const Picks& picks) {
    const auto offered = pickable(charts, chart);
    std::vector<const Modifier*> picked;
    for (const auto& [id, count] : picks) {
        const auto found = std::ranges::find(offered, id, &Modifier::id);
        if (found == offered.end()) {
            return badInput("the {} chart has no modifier {}", chart.text, inQuotes(id.text));
        }
        if (count < 1 || count > (*found)->most) {
            return badInput("{} counts from 0 to at most {}, not {}", id.text, (*found)->most,
                            count);
        }
        for (const Modifier* earlier : picked) {
            if (exclude(*earlier, **found)) {
                return badInput("{} and {} exclude each other (group {}); choose one",
                                earlier->id.text, id.text, earlier->group);
            }
        }
        picked.push_back(*found);
    }
    return {};
}

void pickExclusively(const Charts& charts, const ChartId& chart, Picks& picks,
                     const Modifier& picked, int count) {
    for (const Modifier* other : pickable(charts, chart)) {
        if (count > 0 && exclude(picked, *other)) {
            picks.erase(other->id);
        }
    }
    setCount(picks, picked.id, count);
}

void dropUnknownPicks(const Charts& charts, const ChartId& chart, Picks& picks) {
    const Picks wanted = std::exchange(picks, {});
    for (const Modifier* offered : pickable(charts, chart)) {
        pickExclusively(charts, chart, picks, *offered,
                        std::clamp(countOf(wanted, offered->id), 0, offered->most));
    }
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
        const int value = count * tracer.use(candidate.value);
        sum.total += value;
        if (tracer) {
            const std::string times = candidate.most > 1 ? fmt::format(" ×{}", count) : "";
            sum.parts = join({sum.parts, fmt::format("{}{} {}", candidate.label, times,
                                                     candidate.value.mark(signedText(value)))});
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
