#pragma once

#include "core/charts/chart_set.h"
#include "core/republic/tables/values.h"

namespace adjutant::republic {

enum class Chart {
    Artillery,
    Maneuver,
    SkirmishAttack,
    SkirmishBlock,
    Movement,
    HorsDeCombat,
    Assault,
    Panic,
    DivisionPanic,
    Rally
};

constexpr auto namesOf(Chart /*tag*/) {
    return nameList("artillery", "maneuver", "skirmish-attack", "skirmish-block", "movement",
                    "hors-de-combat", "assault", "panic", "division-panic", "rally");
}

inline ChartId idOf(Chart chart) {
    return {nameOf(chart)};
}

enum class ModifierList {
    ArtilleryColumn,
    ArtilleryDie,
    Maneuver,
    SkirmishAttack,
    SkirmishBlock,
    HorsDeCombat,
    Assault,
    DivisionPanic,
    Rally
};

constexpr auto namesOf(ModifierList /*tag*/) {
    return nameList("artillery-column", "artillery-die", "maneuver", "skirmish-attack",
                    "skirmish-block", "hors-de-combat", "assault", "division-panic", "rally");
}

/// The modifiers that a rule names.
namespace modifier {
inline const ModifierId moraleHit{"morale-hit"};
inline const ModifierId jointBattery{"joint-battery"};
inline const ModifierId savedFire{"saved-fire"};
inline const ModifierId batteryDamage{"battery-damage"};
inline const ModifierId skirmishTarget{"skirmish-target"};
inline const ModifierId baseHit{"base-hit"};
inline const ModifierId baseLost{"base-lost"};
inline const ModifierId energeticLeader{"energetic-leader"};
inline const ModifierId leaderLost{"leader-lost"};
} // namespace modifier

struct Modifier {
    ModifierList list = ModifierList::Maneuver;
    ModifierId id;
    std::string label;
    Sourced<int> value;
    int most = 1;
    /// Modifiers of one group exclude each other.
    std::string group;
};

/// A number to reach. None is the row "less", which catches the rest.
using Threshold = std::optional<int>;

struct Gun {
    GunId id;
    /// None is an "x": out of range.
    std::vector<Sourced<std::optional<Hits>>> cells;
};

struct RangeColumn {
    /// A column that only shifts can reach has a number of shifts and no range.
    int shifts = 0;
    Inches reach;
};

struct DriftRow {
    Sourced<Threshold> roll;
    Sourced<int> cellsLeft;
};

struct Action {
    ActionId id;
};

struct Grade {
    GradeId id;
    Sourced<Inches> formationChange;
    Sourced<int> assaultModifier;
    Sourced<int> pointsPerMoraleHit;
    /// One number for each of Charts::actions.
    std::vector<Sourced<int>> maneuver;
    /// For 1 panic hit and up; the last serves for more.
    std::vector<Sourced<std::optional<ReactionId>>> panic;
    Sourced<int> divisionPass;
    Sourced<ReactionId> divisionReaction;
    std::array<Sourced<int>, valuesOf<Morale>().size()> rally;
};

struct Skirmisher {
    SkirmisherId id;
    Sourced<int> flee;
    /// None for skirmishers that only block.
    Sourced<std::optional<int>> hit;
    Sourced<int> block;
};

/// A distance, or the mover whose distance to use. Neither means that the mode is not open.
struct Allowance {
    std::optional<Inches> inches;
    std::optional<MoverId> sameAs;
};

struct Mover {
    MoverId id;
    Sourced<Allowance> normal;
    Sourced<Allowance> assault;
    Sourced<double> roughCost;
};

struct Reaction {
    ReactionId id;
    Sourced<Inches> inches;
    Sourced<Facing> facing;
};

struct AssaultCell {
    Hits attacker;
    Hits defender;
    bool again = false;
    bool breakOff = false;
    bool breakthrough = false;
};

struct AssaultColumn {
    AssaultColumnId id;
    /// One for each row.
    std::vector<Sourced<Threshold>> thresholds;
};

struct Settings {
    Sourced<Hits> tandemHit;
    Sourced<Hits> assaultMoveFatigue;
    Sourced<int> batteryDamagePercent;
    Sourced<int> horsDeCombatCasualty;
    Sourced<int> divisionPanicHits;
    Sourced<bool> panicHitsClearEachTurn;
    Sourced<Hits> allOutLoser;
    Sourced<bool> allOutBreaksOff;
    Sourced<int> assaultRounds;
    Sourced<std::string> dismountedNote;
};

/// The Republic pack as typed tables.
struct Charts : ChartSet {
    std::vector<Sourced<RangeColumn>> rangeColumns;
    std::vector<Gun> guns;
    std::vector<DriftRow> drift;
    /// Best first.
    std::vector<Grade> grades;
    std::vector<Action> actions;
    std::vector<Skirmisher> skirmishers;
    std::vector<Mover> movers;
    std::vector<Reaction> reactions;
    std::vector<AssaultColumn> assaultColumns;
    /// A cell for each arm, in each row.
    std::vector<std::array<Sourced<AssaultCell>, 2>> assaultRows;
    std::vector<Modifier> modifiers;
    Settings settings;
};

/// Null if `faults` gains an error.
std::shared_ptr<const Charts> compileCharts(Pack pack, Faults& faults);
/// Adds a warning for each value that is readable but unlikely.
void addTableWarnings(const Charts& charts, Faults& faults);

/// For the charts of a Republic game.
inline const Charts& chartsOf(const ChartSetPtr& charts) {
    return dynamic_cast<const Charts&>(*charts);
}

} // namespace adjutant::republic
