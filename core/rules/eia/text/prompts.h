#pragma once

#include "core/dice/face.h"
#include "core/rules/eia/charts/battle.h"
#include "core/rules/eia/charts/naval.h"

namespace adjutant::eia {

// What is said of the die that is due.

/// "Round 2: France's die, firing with 79 factors", with what it needs where that is one number.
std::string prompt(const Day& day, const Battle& battle);
/// What each face would bring.
std::vector<FacePreview> facePreviews(const Day& day, const DayState& state);
/// "France needs a 4 or more to break Austria in this round"; empty unless a round is being fought.
std::string whatBreaks(const Day& day, const DayState& state);
/// By the share of the morale left that it takes.
Harm harmOf(const Engagement& rules, Role victim, const Front& front, Volley volley);

std::string prompt(const NavalBattle& battle, const NavalBattle::State& state);
std::vector<FacePreview> facePreviews(const NavalBattle& battle, const NavalBattle::State& state);
/// By the share of the ships that is sunk.
Harm harmOf(int sunk, const Navy& victim);

} // namespace adjutant::eia
