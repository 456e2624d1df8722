#pragma once

#include "core/game/game.h"
#include "core/rules/eia/play/record.h"

namespace adjutant::eia {

/// When in a battle a die is rolled. Later places compare greater.
struct DiePlace {
    int day = 1;
    /// Past the last for whatever follows the rounds.
    int round = 0;
    Step step = Step::Withdrawal;
    Role roller = Role::Attacker;
    int column = 0;

    auto operator<=>(const DiePlace&) const = default;
};

DiePlace placeOf(int day, const std::optional<DayState>& state);

/// Of the die that is due.
inline DiePlace placeOf(const Battle& battle) {
    return placeOf(battle.day, battle.state);
}

/// A die of a battle and what it did. It points into the game.
struct BattleDie {
    const Entry* entry = nullptr;
    const DayState* before = nullptr;
    const DayState* after = nullptr;
    /// None if it needed no roll.
    std::optional<Die> die;

    const Battle& battle() const { return *recordOf(*entry)->battle; }

    DiePlace place() const { return placeOf(battle().day, *before); }
};

std::vector<BattleDie> battleDiceOf(const Entry& version);

/// The steps that count in the land battle that this entry is a step of, from its beginning. Empty
/// for any other entry.
std::vector<EntryNumber> stepsOfBattle(const Game& game, EntryNumber number);
/// Of those steps as they are in force.
std::vector<BattleDie> battleDiceOf(const Game& game, const std::vector<EntryNumber>& steps);
/// The chit that the side had shown for this day before its seal was taken back, if it has since
/// played another. `step` is any step of the battle.
std::optional<ChitId> chitShownBefore(const Game& game, const Entry& step, Role role);
/// Whether the first entry of the battle is void, so that none of its steps has happened.
bool isVoid(const Game& game, const Entry& step);
/// The last battle that counts, on land or at sea: its last entry.
std::optional<EntryNumber> lastBattleEntry(const Game& game);

} // namespace adjutant::eia
