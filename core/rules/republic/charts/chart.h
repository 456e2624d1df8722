#pragma once

#include "core/charts/chart.h"
#include "core/rules/republic/charts/input.h"
#include "core/rules/republic/tables/charts.h"
#include "core/rules/republic/text/wording.h"
#include "core/rules/republic/units/unit.h"
#include "core/tables/shape.h"

namespace adjutant::republic {

class Board;
class Compiler;
class Consequences;
struct Record;

struct ModifierList {
    ModifierListId id;
    /// What its modifiers change, for the printed sheet.
    std::string heading = "Die";
    bool countsMorale = false;
};

/// What a chart reads of the pack.
struct ChartTables {
    std::vector<ModifierList> modifierLists;
    /// Those that its rules name, which the editor must not remove.
    std::vector<ModifierId> namedModifiers;
    Shapes shapes;
};

/// What Republic adds to a chart: its tables, its effects, and what fog leaves of it. A definition
/// derives from ChartOf.
class RepublicChart : public Chart {
public:
    RepublicChart(ChartFacts facts, ChartTables tables)
        : Chart(std::move(facts)), tables_(std::move(tables)) {}

    const ChartTables& tables() const { return tables_; }

    ModifierMenu menu(const ChartSet& charts) const final;
    bool isDone(const UnitList& board, const Demand& who) const final;
    Result<DetailPtr> record(const ChartSet& charts, const UnitList& board, const Ruled& ruled,
                             Tracer tracer) const final;

    virtual Json situationJson(const Situation& situation) const = 0;
    /// Throws as codec::read does.
    virtual Ruled read(const Json& situation, const Json& outcome) const = 0;
    virtual void readTables(Compiler& compiler) const = 0;

    /// See RuleSet::optionalTables.
    virtual Pack optionalTables(const Charts& /*charts*/) const { return {}; }

    virtual void apply(const Ruled& /*ruled*/, Consequences& /*consequences*/) const {}

    /// Keeps on a unit that acted whatever its next ruling should start from.
    virtual void remember(const Ruled& /*ruled*/, Unit& /*unit*/) const {}

    /// On this chart, in the present phase.
    virtual bool hasHadTurn(const Unit& unit) const { return unit.tally.rulings.contains(id()); }

    /// What the enemy sees under fog besides the effects; nothing if not even those.
    virtual std::optional<std::string> plainSight(const Charts& /*charts*/, const Ruled& /*ruled*/,
                                                  const Names& /*seen*/) const {
        return "";
    }

    /// Whether the umpire typed in a grade or morale in place of picking a unit. Nothing then says
    /// whose secret that is, so under fog no side is shown it.
    virtual bool hasUnownedSecrets(const Request& request) const {
        return request.participants.actors.empty();
    }

private:
    ChartTables tables_;
};

/// For a request on one of Republic's charts.
inline const RepublicChart& chartOf(const Request& request) {
    return dynamic_cast<const RepublicChart&>(*request.chart);
}

} // namespace adjutant::republic
