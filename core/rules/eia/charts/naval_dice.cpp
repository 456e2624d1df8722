#include "core/rules/eia/charts/naval_dice.h"

namespace adjutant::eia {

NavalProgress playNaval(const NavalBattle& battle, const NavalDice& dice) {
    NavalProgress progress;
    for (auto due = battle.next(progress.state); due && dice.contains(*due);
         due = battle.next(progress.state)) {
        progress.state =
            battle.advance(progress.state, progress.dice.emplace_back(dice.at(*due)), {});
    }
    return progress;
}

NavalDice diceByUse(const NavalBattle& battle, const Dice& dice) {
    NavalDice byUse;
    NavalBattle::State state;
    for (const Die die : dice) {
        if (const auto due = battle.next(state)) {
            state = battle.advance(state, byUse[*due] = die, {});
        }
    }
    return byUse;
}

} // namespace adjutant::eia
