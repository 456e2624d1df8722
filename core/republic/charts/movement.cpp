#include "core/republic/charts/movement.h"

#include "core/base/numbers.h"

namespace adjutant::republic {
namespace {

Result<double> readAllowance(const Charts& charts, const Mover& mover, bool assault,
                             Tracer tracer) {
    const auto mode = assault ? &Mover::assault : &Mover::normal;
    const auto* cell = &(mover.*mode);
    while (const auto& other = cell->value.sameAs) {
        tracer.use(*cell, Mark::Read);
        cell = &(*findById("mover", charts.movers, *other).value().*mode);
    }
    const auto* const modeName = assault ? "assault" : "normal";
    if (!cell->value.inches) {
        return badInput("{} movement is not open to {}", modeName, midSentence(charts, mover.id));
    }
    const Inches inches = *tracer.use(*cell, Mark::Final).inches;
    tracer.say("{}, {} move: {}", charts.labels.of(mover.id), modeName,
               cell->mark(inchesText(inches)));
    return inches.value;
}

double afterDamage(const Charts& charts, const Movement& move, double inches, Tracer tracer) {
    if (move.baseHits == 0) {
        return inches;
    }
    if (move.mover.text == "foot" || move.mover.text == "horse") {
        tracer.say("Base hits slow only artillery");
        return inches;
    }
    const auto& percent = charts.settings.batteryDamagePercent;
    const double left = inches * std::max(0, 100 - tracer.use(percent) * move.baseHits) / 100;
    tracer.say("{} at {}% each: {}", counted(move.baseHits, "base hit"), shown(percent),
               inchesText({left}));
    return left;
}

double afterRough(const Mover& mover, Inches rough, double inches, Tracer tracer) {
    if (rough.value == 0) {
        return inches;
    }
    const double cost = tracer.use(mover.roughCost, Mark::Read);
    const bool clears = inches > rough.value * cost;
    const double reached = clears ? rough.value + inches - rough.value * cost : inches / cost;
    tracer.say("{} of rough at {} to the inch: {}, {}", inchesText(rough),
               mover.roughCost.mark(decimalText(cost)), inchesText({reached}),
               clears ? "clear of it" : "all in the rough");
    return reached;
}

} // namespace

Result<LookUp<MovementResult>> prepare(const Charts& charts, const Movement& move, Tracer tracer) {
    ADJ_TRY(const Mover* mover, findById("mover", charts.movers, move.mover));
    if (move.baseHits < 0) {
        return badInput("base hits are 0 or more, not {}", move.baseHits);
    }
    ADJ_TRY(double inches, readAllowance(charts, *mover, move.assault, tracer));
    inches = afterDamage(charts, move, inches, tracer);
    if (move.formationChange) {
        ADJ_TRY(const Grade* grade, findById("grade", charts.grades, move.grade));
        const Inches cost = tracer.use(grade->formationChange, Mark::Read);
        inches = std::max(0.0, inches - cost.value);
        tracer.say("A change of formation costs {} {}: {}", midSentence(charts, grade->id),
                   grade->formationChange.mark(inchesText(cost)), inchesText({inches}));
    }
    MovementResult result{{afterRough(*mover, move.rough, inches, tracer)}};
    if (move.assault && inches > 0) {
        const auto& fatigue = charts.settings.assaultMoveFatigue;
        result.fatigueMoraleHits = tracer.use(fatigue).morale;
        tracer.say("Using any of the assault bonus costs {} at the end of the player turn",
                   fatigue.mark(hitsText(fatigue.value)));
    }
    return LookUp<MovementResult>{result};
}

std::string action(const Charts& charts, const Movement& move, const Names& names) {
    return nameOr(names.actor, charts.labels.of(move.mover)) +
           (move.assault ? " makes an assault move" : " moves");
}

Verdict verdict(const Charts& /*charts*/, const Movement& /*move*/, const MovementResult& result,
                const Names& /*names*/) {
    return {
        inchesText(result.inches),
        result.inches.value > 0 ? "up to " + inchesText(result.inches) : "cannot move",
        result.fatigueMoraleHits > 0
            ? fmt::format("{}M of fatigue at the end of the player turn", result.fatigueMoraleHits)
            : ""};
}

} // namespace adjutant::republic
