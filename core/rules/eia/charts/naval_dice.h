#pragma once

#include "core/rules/eia/charts/naval.h"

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

} // namespace adjutant::eia
