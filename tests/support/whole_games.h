#pragma once

#include "core/game/game.h"

namespace adjutant::test {

/// A sample's rules, with the small order of battle in tests/data/games.
Game caseGame(const std::string& id);
/// Of own rules with these files, and an order of battle unless that is empty.
Game writtenGame(const std::map<std::string, std::string>& files, std::string_view roster = {});
/// So many dice hit, wound and are saved, and what is left ends in a test. Host rolls on `hit` at
/// Wall.
Game poolGame(int dice);
/// From "shoot" and "--unit Host --target Wall", filled in.
Request requestIn(const Game& game, const std::string& chart, const std::string& options);
/// Its stats in words: "Raw; stands 5, disordered".
std::string statsOf(const Game& game, std::string_view unit);

} // namespace adjutant::test
