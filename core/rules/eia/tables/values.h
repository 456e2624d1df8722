#pragma once

#include "core/base/ids.h"

namespace adjutant::eia {

using ChitId = Id<struct ChitTag>;
using NationId = Id<struct NationTag>;
using TerrainId = Id<struct TerrainTag>;
using TroopId = Id<struct TroopTag>;

// The ids that a rule names.
inline const ChitId outflank{"outflank"};

namespace troop {
inline const TroopId infantry{"infantry"};
inline const TroopId cavalry{"cavalry"};
inline const TroopId guard{"guard"};
inline const TroopId artillery{"artillery"};
inline const TroopId militia{"militia"};
inline const TroopId cossack{"cossack"};
inline const TroopId guerrilla{"guerrilla"};
} // namespace troop

inline constexpr int roundsInADay = 3;
inline constexpr int highestLevel = 5;
inline constexpr int highestRating = 5;
inline constexpr int sharesInAPursuitLoss = 6;

enum class Role { Attacker, Defender };

constexpr auto namesOf(Role /*tag*/) {
    return nameList("attacker", "defender");
}

inline constexpr std::array bothRoles{Role::Attacker, Role::Defender};

constexpr Role enemyOf(Role role) {
    return role == Role::Attacker ? Role::Defender : Role::Attacker;
}

template <class T>
struct Both {
    T attacker{};
    T defender{};

    T& operator[](Role role) { return role == Role::Attacker ? attacker : defender; }

    const T& operator[](Role role) const { return role == Role::Attacker ? attacker : defender; }

    auto operator<=>(const Both&) const = default;
};

template <class T>
void fields(auto& io, Both<T>& both) {
    io("attacker", both.attacker);
    io("defender", both.defender);
}

/// Morale is kept in whole tenths, so that a loss of 3.3 breaks an army of 3.3.
enum class Tenths : int {};

constexpr Tenths operator+(Tenths a, Tenths b) {
    return Tenths{toInt(a) + toInt(b)};
}

constexpr Tenths operator-(Tenths a, Tenths b) {
    return Tenths{toInt(a) - toInt(b)};
}

/// From 0.0 to 9.9, with at most one decimal.
std::optional<Tenths> parseTenths(std::string_view text);
std::string tenthsText(Tenths value);

/// Which of the combat tables is used.
struct Levels {
    int casualty = 1;
    int morale = 1;
    auto operator<=>(const Levels&) const = default;
};

/// "3-1"
std::string levelsText(Levels levels);

enum class OptionalRule { CavalrySuperiority, Guard, Bombardment };

constexpr auto namesOf(OptionalRule /*tag*/) {
    return nameList("cavalry-superiority", "guard", "bombardment");
}

enum class BattleKind { Field, Limited, Trivial, SiegeAssault };

constexpr auto namesOf(BattleKind /*tag*/) {
    return nameList("field", "limited", "trivial", "siege-assault");
}

/// Only these have chits, a pursuit and political points.
constexpr bool isInTheField(BattleKind kind) {
    return kind == BattleKind::Field || kind == BattleKind::Limited;
}

/// Where a battle is fought, what kind it is, and under which optional rules.
struct Ground {
    TerrainId terrain{"clear"};
    bool river = false;
    std::vector<OptionalRule> rules;
    BattleKind kind = BattleKind::Field;
    /// "Ulm"; may be empty.
    std::string place;

    bool has(OptionalRule rule) const;
    bool operator==(const Ground&) const = default;
};

/// A chit, and the factors set aside in case it is outflank.
struct Order {
    ChitId chit;
    int flank = 0;
    /// The corps that make up the flank, where that is known.
    Strings corps;
    bool operator==(const Order&) const = default;
};

enum class Ending { AttackerWins, DefenderWins, BothBreak, Undecided, Withdrawn };

constexpr auto namesOf(Ending /*tag*/) {
    return nameList("attacker-wins", "defender-wins", "both-break", "undecided", "withdrawn");
}

std::optional<Role> victorOf(std::optional<Ending> outcome);

} // namespace adjutant::eia
