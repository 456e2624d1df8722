#pragma once

#include "core/dice/trace.h"
#include "core/rules/eia/tables/charts.h"

namespace adjutant::eia {

inline constexpr int mostFactors = 10000;
inline constexpr std::size_t mostColumns = 3;
inline constexpr std::size_t mostContingents = 400;
inline constexpr int mostCorps = 400;
inline constexpr std::size_t longestName = 200;

/// Permanent within a game; 0 until the army is kept in one.
enum class ArmyId : int {};

/// The corps, fleets and leaders of a campaign count up from 1, and kept armies down from -1.
constexpr UnitId unitIdOf(ArmyId id) {
    return UnitId{-toInt(id)};
}

constexpr ArmyId armyIdOf(UnitId id) {
    return ArmyId{-toInt(id)};
}

constexpr bool isKeptArmy(UnitId id) {
    return toInt(id) < 0;
}

/// The factors of one type in one corps.
struct Contingent {
    std::string corps;
    NationId nation;
    TroopId troop;
    int factors = 0;
    /// In a campaign, the corps and whose it is.
    UnitId unit{};
    std::string power;
    bool isGarrison = false;

    /// Cossacks, guerrillas and garrisons make none.
    bool makesACorps() const {
        return factors > 0 && !isGarrison && troop != troop::cossack && troop != troop::guerrilla;
    }

    bool operator==(const Contingent&) const = default;
};

struct Commander {
    int strategic = 0;
    int tactical = 0;
    std::optional<int> mostCorps;
    bool leadsCavalry = false;
    /// In a campaign, who he is.
    UnitId unit{};
    std::string name;

    bool operator==(const Commander&) const = default;
};

/// A force that may march to the battle.
struct Column {
    int factors = 0;
    int cavalry = 0;
    int corps = 1;
    int strategic = 0;
    TerrainId terrain{"clear"};
    bool river = false;
    /// In a campaign, the corps that make up the figures above.
    std::vector<Contingent> troops;
    /// He can take the command once he is there.
    std::optional<Commander> leader;
    NationId leadersNation;
    /// See Army::hasCavalryLeader.
    bool hasCavalryLeader = false;

    bool operator==(const Column&) const = default;
};

/// What an army entered as totals states, and one entered corps by corps works out.
struct Totals {
    Tenths morale{};
    int corps = 1;
    bool operator==(const Totals&) const = default;
};

struct Army {
    ArmyId id{};
    std::string name;
    std::string side;
    /// The commander's; may be empty.
    NationId nation;
    /// Of a minor nation with no commander.
    NationId owner;
    std::optional<Commander> commander;
    std::optional<Totals> totals;
    std::vector<Contingent> contingents;
    std::vector<Column> columns;
    /// Factors lost in all battles.
    int losses = 0;
    /// Of an army that stands together for one battle of a campaign, and is not kept.
    std::vector<UnitId> units;
    /// Among its leaders in a campaign, in command or not.
    bool hasCavalryLeader = false;

    int factors() const;
    int factorsOf(const TroopId& troop) const;
    /// Cossacks, guerrillas and garrisons are none.
    int corps() const;
    bool operator==(const Army&) const = default;
};

int factorsIn(const std::vector<Contingent>& contingents, const TroopId& troop);
bool isMounted(const Charts& charts, const TroopId& troop);
int mountedFactors(const Charts& charts, const std::vector<Contingent>& contingents);

/// These take an army that checkArmy accepts.
Tenths moraleOf(const Charts& charts, const Army& army, Tracer tracer = {});
/// The commander, or else the corps ratings of the army's nation, which serve for one corps.
Commander commandOf(const Charts& charts, const Army& army, Tracer tracer = {});

Result<> checkRatings(const Commander& commander);
Result<> checkArmy(const Charts& charts, const Army& army);
/// Whether the charts have every nation, troop type and terrain that the army names.
Result<> checkNamesKnown(const Charts& charts, const Army& army);
Result<> checkFlank(const Army& army, int flank);

/// "60 factors (8 mounted), morale 3.8, 4 corps"; with `lowered` for its own morale.
std::string strengthText(const Charts& charts, const Army& army,
                         std::optional<Tenths> lowered = {});

} // namespace adjutant::eia
