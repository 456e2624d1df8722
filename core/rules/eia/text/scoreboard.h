#pragma once

#include "core/rules/eia/charts/naval_dice.h"
#include "core/rules/eia/play/story.h"
#include "core/view/scoreboard.h"

namespace adjutant::eia {

/// Whether the rounds of the days before stay in the table.
enum class Days { One, All };

/// The day of battle that this step belongs to, as far as it has gone. Its dice count as in
/// battleDiceOf the battle's steps.
Scoreboard battleScoreboard(const Game& game, EntryNumber step, const Viewer& viewer,
                            Days days = Days::One);
/// Its dice count as in `dice`.
Scoreboard navalScoreboard(const NavalBattle& battle, const Dice& dice, const std::string& place);
/// Of a naval battle in a game.
Scoreboard navalScoreboard(const Game& game, EntryNumber number, const Viewer& viewer);
Scoreboard powersScoreboard(const Game& game, const AbstractBoard& board, const Viewer& viewer);
/// The battle in progress, or else this month's last until it is ended, or else the powers.
Scoreboard presentScoreboard(const Game& game, const Viewer& viewer);

/// "Napoleon 5.5.6", or "no leader"
std::string commanderText(const Army& army);

} // namespace adjutant::eia
