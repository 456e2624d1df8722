#include "core/republic/charts/overrule.h"

#include "core/republic/tables/cell_formats.h"

namespace adjutant::republic {
namespace {

using NamedOutcomes = std::vector<std::pair<std::string, Outcome>>;

/// Every outcome of the charts that have only a few.
NamedOutcomes namedOutcomes(const Charts& charts, Chart chart) {
    NamedOutcomes named;
    switch (chart) {
    case Chart::Maneuver: {
        ManeuverResult result;
        named.emplace_back("None", result);
        for (const Action& row : charts.actions) {
            result.allowed.push_back(row.id);
            named.emplace_back(charts.labels.of(row.id), result);
        }
        break;
    }
    case Chart::SkirmishAttack:
        for (const auto effect : valuesOf<SkirmishEffect>()) {
            named.emplace_back(asWords(nameOf(effect)), SkirmishAttackResult{effect});
        }
        break;
    case Chart::SkirmishBlock:
        return {{"Blocked", SkirmishBlockResult{true}},
                {"Not blocked", SkirmishBlockResult{false}}};
    case Chart::HorsDeCombat:
        return {{"Casualty", HorsDeCombatResult{true}}, {"Unhurt", HorsDeCombatResult{false}}};
    case Chart::Panic:
        named.emplace_back("None", PanicResult{});
        for (const Reaction& row : charts.reactions) {
            named.emplace_back(charts.labels.of(row.id),
                               PanicResult{row.id, row.inches.value, row.facing.value});
        }
        break;
    case Chart::DivisionPanic:
        named.emplace_back("Holds", DivisionPanicResult{});
        for (const Reaction& row : charts.reactions) {
            named.emplace_back(charts.labels.of(row.id), DivisionPanicResult{row.id});
        }
        break;
    case Chart::Rally:
        for (const Morale morale : valuesOf<Morale>()) {
            named.emplace_back(charts.labels.of(nameOf(morale)), RallyResult{morale});
        }
        break;
    case Chart::Artillery:
    case Chart::Movement:
    case Chart::Assault:
        break;
    }
    return named;
}

template <class T>
Result<T> readAs(const CellFormat<T>& format, std::string_view typed) {
    if (auto value = format.parse(trimmed(typed))) {
        return *value;
    }
    return badInput("cannot read the result {}; write {}", inQuotes(typed), format.example);
}

} // namespace

Result<Outcome> readOutcome(const Charts& charts, const Situation& situation,
                            std::string_view typed) {
    ADJ_CHECK(resolve(charts, situation, {}));
    if (const auto* fire = std::get_if<Artillery>(&situation)) {
        ADJ_TRY(const Hits hits, readAs(hitsCell(), typed));
        return applyFire(charts, *fire, hits, Tracer());
    }
    if (const auto* assault = std::get_if<Assault>(&situation)) {
        ADJ_TRY(const AssaultCell cell, readAs(assaultCell(), typed));
        return prepare(charts, *assault, Tracer())->decreed(cell);
    }
    if (const auto* move = std::get_if<Movement>(&situation)) {
        ADJ_TRY(const Inches inches, readAs(inchesCell(), typed));
        return MovementResult{inches, prepare(charts, *move, Tracer())->value.fatigueMoraleHits};
    }
    for (const auto& [name, outcome] : namedOutcomes(charts, chartOf(situation))) {
        if (matchKey(name) == matchKey(typed)) {
            return outcome;
        }
    }
    return badInput("unknown result {}; choose from {}", inQuotes(typed),
                    join(suggestedOutcomes(charts, situation)));
}

Strings suggestedOutcomes(const Charts& charts, const Situation& situation) {
    Strings texts;
    const auto add = [&](const std::string& text) {
        if (std::ranges::count(texts, text) == 0) {
            texts.push_back(text);
        }
    };
    if (const auto* fire = std::get_if<Artillery>(&situation)) {
        for (const Gun& gun : charts.guns) {
            for (const auto& cell : gun.id == fire->gun ? gun.cells : decltype(gun.cells)()) {
                add(hitsText(cell.value.value_or(Hits{})));
            }
        }
    } else if (const auto* assault = std::get_if<Assault>(&situation)) {
        for (const auto& row : charts.assaultRows) {
            add(assaultCell().show(row.at(toInt(assault->arm)).value));
        }
    }
    for (const auto& named : namedOutcomes(charts, chartOf(situation))) {
        add(named.first);
    }
    return texts;
}

} // namespace adjutant::republic
