#include "core/rules/republic/charts/skirmish_attack.h"

#include "core/rules/republic/charts/chart_of.h"

namespace adjutant::republic {

static void fields(auto& io, SkirmishAttack& v) {
    io("skirmisher", v.skirmisher);
    io.optional("with", v.picks);
}

static void fields(auto& io, SkirmishAttackResult& v) {
    io("effect", v.effect);
}

namespace {

struct Skirmisher {
    SkirmisherId id;
    Sourced<int> flee;
    /// None for skirmishers that only block.
    Sourced<std::optional<int>> hit;
};

using Skirmishers = std::vector<Skirmisher>;

} // namespace

static Result<OneDie<SkirmishAttackResult>>
prepare(const Charts& charts, const SkirmishAttack& attack, Tracer /*tracer*/) {
    ADJ_TRY(const Skirmisher* row,
            findById("skirmisher", charts.get<Skirmishers>(), attack.skirmisher));
    ADJ_CHECK(pickable(charts, skirmishAttackChart().id()).check(attack.picks));
    return OneDie<SkirmishAttackResult>(
        [&charts, attack, row](const auto& faces, Tracer trace) -> SkirmishAttackResult {
            const int roll = modifiedDie(charts, {"skirmish-attack"}, attack.picks, Morale::Formed,
                                         faces[0], trace);
            if (roll <= trace.use(row->flee)) {
                trace.mark(row->flee.ref, Mark::Final);
                trace.say("{} is at or below {}: the marker flees", roll, row->flee.value);
                return {SkirmishEffect::Flee};
            }
            const std::optional<int> needed = trace.use(row->hit);
            const std::string hit = needed ? std::to_string(*needed) : "never hit";
            if (needed && roll >= *needed) {
                trace.mark(row->hit.ref, Mark::Final);
                trace.say("{} reaches {}: a hit", roll, hit);
                return {SkirmishEffect::Hit};
            }
            trace.mark(row->flee.ref, Mark::Read);
            trace.mark(row->hit.ref, Mark::Read);
            trace.say("{} is above {} and {} {}: no effect", roll, row->flee.value,
                      needed ? "short of" : "these skirmishers", hit);
            return {SkirmishEffect::None};
        });
}

static std::string action(const Charts& charts, const SkirmishAttack& attack, const Names& names) {
    return join({charts.labels.of(attack.skirmisher), "skirmishers",
                 names.actor.empty() ? "" : "of " + names.actor, "attack", names.target},
                " ");
}

static Verdict verdict(const Charts& /*charts*/, const SkirmishAttack& /*attack*/,
                       const SkirmishAttackResult& result, const Names& names) {
    switch (result.effect) {
    case SkirmishEffect::Hit:
        return {"1M", "1 morale hit (1M)", "", "", Harm{2}};
    case SkirmishEffect::Flee:
        return {"Flee", "the marker flees", "pick it up",
                names.actor.empty() ? "" : "the skirmishers of " + names.actor + " flee", Harm{-2}};
    case SkirmishEffect::None:
        break;
    }
    return {"-", "no effect", "", names.target.empty() ? "" : "no effect on " + names.target};
}

namespace {

class SkirmishAttackChart final : public ChartOf<SkirmishAttack, SkirmishAttackResult> {
public:
    SkirmishAttackChart()
        : ChartOf({.id = {"skirmish-attack"},
                   .title = "Skirmish attack",
                   .tab = "Skirmish",
                   .deed = {"skirmishes with", "skirmish with"},
                   .inputs = {unitInput("Brigade", isBrigade), targetInput(),
                              skirmisherInput(Bound<SkirmisherId>(&SkirmishAttack::skirmisher)),
                              modifiersInput(Bound<Picks>(&SkirmishAttack::picks))}},
                  {.modifierLists = {{{"skirmish-attack"}}},
                   .shapes = {{"skirmish", {.openRows = true}}}}) {}

    void readTables(Compiler& compiler) const override {
        TableReader table = compiler.open("skirmish");
        auto& rows = compiler.charts().add<Skirmishers>();
        for (std::size_t row = 0; row < table.rowCount(); ++row) {
            const auto& [id, flee, hit] =
                rows.emplace_back(Skirmisher{{table.rowId(row)},
                                             table.at(row, "flee", atMostCell(-99, 99)),
                                             table.at(row, "hit", orWord(neededCell(), "-"))});
            compiler.charts().onPaper[flee.ref] =
                bandText({flee.value > 0 ? std::optional(1) : std::nullopt, flee.value});
            if (hit.value) {
                compiler.charts().onPaper[hit.ref] = bandText({hit.value, std::nullopt});
            }
            compiler.warnIf(hit.value && *hit.value <= flee.value, hit.ref,
                            "thresholds are out of order: a roll that hits would also flee");
        }
    }

    std::vector<DisplayTable> grids(const ChartSet& charts) const override {
        return {displayTable(charts, "skirmish", {"flee", "hit"})};
    }

    Strings method(const ChartSet& /*charts*/) const override {
        return {"A modified die at or below Flee removes the marker, and at or above Hit gives the "
                "target 1M; with - under Hit, never."};
    }

    void apply(const Ruled& ruled, Consequences& consequences) const override {
        for (const UnitId id : ruled.request.participants.targets) {
            consequences.strike(
                id, {.morale = found(ruled.outcome).effect == SkirmishEffect::Hit ? 1 : 0}, false,
                consequences.tracer());
        }
    }

    void unitsChanged(const ChartSet& charts, const UnitList& board, Part part,
                      Request& request) const override {
        if (const Unit* unit = boardOf(board).leadOf(request.participants.actors);
            unit != nullptr && part == Part::Actor) {
            given(request).skirmisher = skirmishersOf(chartsOf(charts), *unit);
        }
    }

    void remember(const Ruled& ruled, Unit& unit) const override {
        unit.skirmishers = given(ruled.request).skirmisher;
    }

    NamedOutcomes namedOutcomes(const ChartSet& /*charts*/,
                                const Request& /*request*/) const override {
        NamedOutcomes named;
        for (const auto effect : valuesOf<SkirmishEffect>()) {
            named.emplace_back(asWords(nameOf(effect)), outcome({effect}));
        }
        return named;
    }

    std::string prompt(const ChartSet& charts, const UnitList& /*board*/,
                       const Request& request) const override {
        const SkirmisherId& type = given(request).skirmisher;
        const auto row = findById("skirmisher", chartsOf(charts).get<Skirmishers>(), type);
        return row && !(*row)->hit.value
                   ? charts.labels.of(type) + " skirmishers only block: their attack never hits."
                   : "";
    }

    std::optional<std::string> plainSight(const Charts& /*charts*/, const Ruled& /*ruled*/,
                                          const Names& seen) const override {
        return fmt::format("{} skirmishes with {}", nameOr(seen.actor, "A unit"),
                           nameOr(seen.target, "the enemy"));
    }
};

} // namespace

SkirmisherId skirmishersOf(const Charts& charts, const Unit& unit) {
    const auto& known = charts.get<Skirmishers>();
    const bool rides = unit.profile.kind == UnitKind::Cavalry;
    const bool untrained = unit.profile.grade.text == "untrained";
    for (const SkirmisherId& id : {unit.skirmishers,
                                   {rides ? "cavalry" : ""},
                                   {untrained ? "untrained" : ""},
                                   {"trained"}}) {
        if (std::ranges::count(known, id, &Skirmisher::id) > 0) {
            return id;
        }
    }
    return known.front().id;
}

const RepublicChart& skirmishAttackChart() {
    static const SkirmishAttackChart chart;
    return chart;
}

} // namespace adjutant::republic
