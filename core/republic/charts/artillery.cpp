#include "core/republic/charts/artillery.h"

#include "core/republic/charts/panic.h"
#include "core/republic/tables/modifiers.h"

namespace adjutant::republic {
namespace {

std::string shiftText(int cellsLeft) {
    return cellsLeft == 0
               ? "no shift"
               : fmt::format("{} {}", std::abs(cellsLeft), cellsLeft > 0 ? "left" : "right");
}

std::string cellText(const Sourced<std::optional<Hits>>& cell) {
    return cell.mark(cell.value && cell.value->any() ? hitsText(*cell.value) : "no effect");
}

/// Shifts may carry a column past either end; this is the cell that stands for it on the chart.
const auto& nearestCell(const Gun& gun, int column) {
    return gun.cells[std::clamp(column, 0, static_cast<int>(gun.cells.size()) - 1)];
}

Result<int> rangeColumn(const Charts& charts, const Gun& gun, Inches range, Tracer tracer) {
    const auto heading = std::ranges::find_if(charts.rangeColumns, [&](const auto& column) {
        return column.value.shifts == 0 && column.value.reach >= range;
    });
    const auto column = heading - charts.rangeColumns.begin();
    if (heading == charts.rangeColumns.end() || !gun.cells[column].value) {
        const auto longest = longestRange(charts, gun);
        return badInput("{} is out of range for {}{}", inchesText(range), charts.labels.of(gun.id),
                        longest && *longest < range ? ", which reaches " + inchesText(*longest)
                                                    : "");
    }
    tracer.use(*heading, Mark::Read);
    tracer.mark(gun.cells[column].ref, Mark::Start);
    tracer.say("{} at {} → {} column: {}", charts.labels.of(gun.id), inchesText(range),
               heading->mark(inchesText(heading->value.reach)), cellText(gun.cells[column]));
    return static_cast<int>(column);
}

int drift(const Charts& charts, const Picks& picks, int face, Tracer tracer) {
    const int roll = std::max(
        1, modifiedDie(charts, ModifierList::ArtilleryDie, picks, Morale::Formed, face, tracer));
    const DriftRow& row = *std::ranges::find_if(
        charts.drift, [&](const DriftRow& candidate) { return candidate.roll.value <= roll; });
    tracer.use(row.roll);
    const int cellsLeft = tracer.use(row.cellsLeft, Mark::Read);
    tracer.say("Drift on {}: {}", roll, row.cellsLeft.mark(shiftText(cellsLeft)));
    return cellsLeft;
}

Hits readFinalCell(const Gun& gun, int column, Tracer tracer) {
    const auto& cell = nearestCell(gun, column);
    if (column >= static_cast<int>(gun.cells.size())) {
        tracer.mark(cell.ref, Mark::Shift);
        tracer.say("Past the right end of the row: no effect");
        return {};
    }
    tracer.say("{}: {}", column < 0 ? "The shifts stop at the leftmost cell" : "Final cell",
               cellText(cell));
    return tracer.use(cell, Mark::Final).value_or(Hits{});
}

TargetResult hitTarget(const Charts& charts, const Grade& grade, const Troops& target,
                       const Hits& hits, Tracer tracer) {
    const auto [morale, overload] = worsen(target.morale, hits.morale);
    if (tracer && hits.morale > 0) {
        tracer.say("The target, {}, takes {}M: {}{}", moraleText(charts, target.morale),
                   hits.morale, moraleText(charts, morale),
                   overload > 0 ? fmt::format(", and {}P from the overload", overload) : "");
    }
    return {morale, overload,
            overload > 0
                ? react(charts, grade, target.earlierPanic + overload, Mark::Read, tracer).reaction
                : std::nullopt};
}

} // namespace

std::optional<Inches> longestRange(const Charts& charts, const Gun& gun) {
    for (std::size_t column = gun.cells.size(); column-- > 0;) {
        const RangeColumn& heading = charts.rangeColumns[column].value;
        if (gun.cells[column].value && heading.shifts == 0) {
            return heading.reach;
        }
    }
    return std::nullopt;
}

Result<OneDie<ArtilleryResult>> prepare(const Charts& charts, const Artillery& fire,
                                        Tracer tracer) {
    ADJ_TRY(const Gun* gun, findById("gun", charts.guns, fire.gun));
    if (!fire.range) {
        return badInput("give the range, in inches");
    }
    ADJ_CHECK(checkPicks(charts, Chart::Artillery, fire.picks));
    if (countOf(fire.picks, modifier::jointBattery) == 1) {
        return badInput("joint fire needs two or more bases; one base fires by itself");
    }
    if (fire.target) {
        ADJ_CHECK(findById("target's grade", charts.grades, fire.target->grade));
    }
    ADJ_TRY(const int start, rangeColumn(charts, *gun, *fire.range, tracer));
    const ModifierSum shifts =
        sumModifiers(charts, ModifierList::ArtilleryColumn, fire.picks, Morale::Formed, tracer);
    const int shifted = start - shifts.total;
    if (!shifts.parts.empty()) {
        tracer.say("{}: {}", shifts.parts, shiftText(shifts.total));
        tracer.mark(nearestCell(*gun, shifted).ref, Mark::Shift);
    }
    return OneDie<ArtilleryResult>([&charts, fire, gun, shifted](const auto& faces, Tracer trace) {
        const int column = shifted - drift(charts, fire.picks, faces[0], trace);
        return applyFire(charts, fire, readFinalCell(*gun, column, trace), trace);
    });
}

ArtilleryResult applyFire(const Charts& charts, const Artillery& fire, const Hits& hits,
                          Tracer tracer) {
    ArtilleryResult result{hits};
    if (fire.tandem) {
        const auto& tandemHit = charts.settings.tandemHit;
        result.tandemMoraleHits = hits.any() ? tracer.use(tandemHit).morale : 0;
        tracer.say("The tandem target takes {}", hits.any()
                                                     ? tandemHit.mark(hitsText(tandemHit.value))
                                                     : "nothing, as the front target was not hit");
    }
    if (fire.target) {
        result.target =
            hitTarget(charts, *findById("grade", charts.grades, fire.target->grade).value(),
                      *fire.target, hits, tracer);
    }
    return result;
}

std::string action(const Charts& charts, const Artillery& fire, const Names& names) {
    const int bases = countOf(fire.picks, modifier::jointBattery);
    return join({nameOr(names.actor, charts.labels.of(fire.gun)), "fires",
                 bases > 0 ? fmt::format("{} bases jointly", bases) : "",
                 names.target.empty() ? "" : "on " + names.target,
                 "at " + inchesText(fire.range.value_or(Inches{}))},
                " ");
}

Verdict verdict(const Charts& charts, const Artillery& fire, const ArtilleryResult& result,
                const Names& names) {
    if (!result.hits.any()) {
        return {"-", "no effect"};
    }
    Strings details;
    if (fire.isAtMarker()) {
        details.emplace_back("the skirmish marker is removed");
    }
    if (const auto& target = result.target) {
        details.push_back(
            join({fmt::format("{} is {}", nameOr(names.target, "the target"),
                              moraleText(charts, target->morale)),
                  target->panicHits > 0 ? fmt::format("takes {}P", target->panicHits) : "",
                  target->reaction ? "must " + reactionText(charts, *target->reaction) : ""}));
    }
    if (result.tandemMoraleHits > 0) {
        details.push_back(fmt::format("{} takes {}M", nameOr(names.tandem, "the tandem target"),
                                      *result.tandemMoraleHits));
    }
    return {hitsText(result.hits),
            fmt::format("{} ({})", hitsInWords(result.hits), hitsText(result.hits)),
            join(details, "; ")};
}

} // namespace adjutant::republic
