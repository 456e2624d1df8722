#pragma once

#include "core/rules/eia/play/board.h"

#include <map>

namespace adjutant::eia {

using NavalDice = std::map<NavalDie, Die>;

/// A naval battle as far as some dice take it.
struct NavalProgress {
    NavalBattle::State state;
    /// In the order rolled, without those that are not needed.
    Dice dice;
};

NavalProgress playNaval(const NavalBattle& battle, const NavalDice& dice);
/// By what each is for, which an amendment keeps when it changes who fires first.
NavalDice diceByUse(const NavalBattle& battle, const Dice& dice);

/// Refuses too few dice, too many, and one that lands on an empty cell.
Result<Entry> navalEntry(const Game& game, const Both<Navy>& navies, const std::string& place,
                         const Dice& dice, NeedlessDice needless = {});
/// The navies of a past battle, with the ships that the campaign then gave them.
Result<Both<Navy>> naviesOf(const Game& game, EntryNumber number);
Result<Entry> amendNavalEntry(const Game& game, EntryNumber number, const Dice& dice,
                              NeedlessDice needless = {});

} // namespace adjutant::eia
