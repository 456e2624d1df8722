#pragma once

#include "core/rules/eia/tables/values.h"
#include "core/tables/chart_set.h"

namespace adjutant::eia {

/// The lettered notes of the tactics matrix.
enum class Note { A, B, C, D, E, F, G, H, I };

constexpr auto namesOf(Note /*tag*/) {
    return nameList("A", "B", "C", "D", "E", "F", "G", "H", "I");
}

struct Withdrawal {
    bool automatic = false;
    int bonus = 0;
};

/// A cell of the tactics matrix.
struct Pairing {
    Both<ChitId> chits;
    bool overRiver = false;
    /// One table a round.
    Both<Sourced<std::vector<Levels>>> tables;
    /// For rounds 2 and 3, once a flank has arrived.
    Both<Sourced<std::vector<Levels>>> flankTables;
    Sourced<std::optional<Withdrawal>> withdrawal;
    Sourced<std::vector<Note>> notes;

    bool has(Note note) const { return std::ranges::count(notes.value, note) > 0; }
};

/// A row of the casualty table: the losses that 1, 2, 3… factors cause at one percentage.
struct CasualtyRow {
    int percent = 0;
    std::vector<Sourced<int>> losses;
};

struct CombatCell {
    int percent = 0;
    Tenths morale{};
    /// Null for 0%.
    const CasualtyRow* casualties = nullptr;
};

/// A cell for each modified die, from Charts::lowestCombatDie up.
using CombatTable = std::vector<Sourced<CombatCell>>;

struct Terrain {
    TerrainId id;
    Both<Sourced<int>> casualtyShift;
    Both<Sourced<int>> moraleShift;
    Sourced<int> arrival;
    Sourced<int> pursuitClass;
    Sourced<bool> bombardment;
};

struct Nation {
    NationId id;
    Sourced<Tenths> infantry;
    Sourced<Tenths> cavalry;
    /// None for a minor, which uses its owner's.
    Sourced<std::optional<int>> strategic;
    Sourced<std::optional<int>> tactical;
    Sourced<int> guardShift;
};

/// A troop type's own morale, or else that of its nation's infantry or cavalry.
struct TroopMorale {
    std::optional<Tenths> own;
    bool asCavalry = false;
};

struct Troop {
    TroopId id;
    Sourced<TroopMorale> morale;
    Sourced<bool> mounted;
    Sourced<int> pursuitShare;
};

struct PursuitClassRow {
    /// None is the row "more".
    Sourced<std::optional<Tenths>> mostMoraleLost;
    /// By rounds fought. None is no pursuit.
    std::vector<Sourced<std::optional<int>>> classes;
};

enum class Rounding { Up, Nearest, Down };

constexpr auto namesOf(Rounding /*tag*/) {
    return nameList("up", "nearest", "down");
}

struct Settings {
    Sourced<int> mostDieModifier;
    Sourced<Rounding> moraleRounding;
    Sourced<Tenths> extraDayMoraleLoss;
    Sourced<Tenths> militiaSparedFrom;
    Sourced<int> cavalryLeaderPursuit;
    Sourced<Levels> bombardmentTable;
    Sourced<Tenths> politicalPointsPerCorps;
    Sourced<int> mostPoliticalPoints;
    Sourced<int> napoleonWinPoints;
    Sourced<int> napoleonLossPoints;
    Sourced<std::string> bestNavy;
    Sourced<int> bestNavyBonus;
    Sourced<int> admiralBonus;
    Sourced<int> politicalPointsPerFleet;
};

/// The Empires in Arms pack as typed tables.
struct Charts : ChartSet {
    Both<std::vector<ChitId>> chits;
    std::vector<Pairing> pairings;
    /// The tables of the battles that have no chits.
    Pairing trivial;
    Pairing siegeAssault;
    /// Percentages by modified die, from 0. None where the cell is yet to be entered.
    std::vector<Sourced<std::optional<int>>> naval;
    std::vector<CasualtyRow> casualties;
    int lowestCombatDie = 0;
    std::array<std::array<CombatTable, highestLevel>, highestLevel> combat;
    /// By own tactical rating, then the enemy's.
    std::vector<std::vector<Sourced<int>>> commanders;
    /// By levels committed, then die.
    std::vector<std::vector<Sourced<int>>> guardLosses;
    std::vector<PursuitClassRow> pursuitClasses;
    /// Percentages by class, then modified die.
    std::vector<std::vector<Sourced<int>>> pursuit;
    std::vector<Terrain> terrains;
    std::vector<Nation> nations;
    std::vector<Troop> troops;
    Settings settings;

    const CombatTable& table(Levels levels) const {
        return combat.at(levels.casualty - 1).at(levels.morale - 1);
    }

    const CasualtyRow* casualtyRow(int percent) const;
    /// The river row where there is one; null for chits that the matrix lacks.
    const Pairing* pairing(const Both<ChitId>& pair, bool river) const;
};

/// Null if `faults` gains an error.
std::shared_ptr<Charts> compileCharts(Pack pack, Faults& faults);

/// For the charts of an Empires in Arms game.
inline const Charts& chartsOf(const ChartSetPtr& charts) {
    return dynamic_cast<const Charts&>(*charts);
}

/// "2-1/3-1/3-1"
std::string tablesText(const std::vector<Levels>& tables);

inline const Charts& chartsOf(const ChartSet& charts) {
    return dynamic_cast<const Charts&>(charts);
}

} // namespace adjutant::eia
