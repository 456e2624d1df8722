#pragma once

#include "core/rules/eia/play/campaign_commands.h"
#include "tests/support/games.h"

namespace adjutant::test {

/// The sample campaign, or these forces, with a naval table that is whole but made up.
Game campaignGame(std::string_view forces = {}, std::map<std::string, std::string> tables = {});
/// From "Napoleon,France:I Corps". A leader brings those who stand under him.
UnitIds unitsNamed(const Game& game, std::string_view names,
                   eia::UnitKind kind = eia::UnitKind::Corps);
/// With `chits` such as "assault/defend" the day starts at once, and outflank has a sensible flank.
Command campaignBattle(const std::string& attacker, const std::string& defender,
                       const std::string& chits = {}, const eia::Ground& ground = {});
/// "6431" is four dice.
void rollDice(Game& game, std::string_view faces);
/// Corrects a die and fights the rest of its battle again.
void replayWith(Game& game, int number, int face);
/// Takes one step again and leaves those after it, as some saved games have it.
Command amendmentOfOneStep(int number, std::optional<Die> die = {});
std::string strengthOf(const Game& game, std::string_view unit);
/// "France +4, Austria -3, Russia 0"
std::string pointsIn(const Game& game);

} // namespace adjutant::test
