#pragma once

#include "core/base/options.h"
#include "core/game/views/report_maker.h"
#include "core/game/views/view.h"
#include "core/report/printouts.h"
#include "core/rules/eia/play/board.h"
#include "core/rules/eia/units/army_text.h"
#include "core/session/session.h"
#include "tests/support/suite.h"

namespace adjutant::test {

/// From "--gun m-rifle --tandem", with double quotes around a value that has spaces.
Options optionsIn(std::string_view line);

/// With no units, or with those of tests/data/roster.csv.
Game emptyGame(std::string_view rules, const std::map<std::string, std::string>& tables = {});
Game rosterGame(std::string_view file = "roster.csv");
/// Of Republic, from the text of an order of battle.
Game gameOf(std::string_view roster, const Scenario& scenario = {});
/// With the charts of tests/data/house-charts, and `changes` in place of its files. Republic has
/// its units.
Game houseGame(std::string_view rules, const std::map<std::string, std::string>& changes = {});

Result<EntryNumber> append(Game& game, const Command& command);
/// From "artillery --gun m-rifle --range 7 --dice 9", "melee --column 7:3 --dice 4" or "2d6 --dice
/// 3,4".
Command ruling(const std::string& line);
Command amendment(int number, const std::string& line);
Command note(const std::string& text, const Audience& audience = {});
void nextPhases(Game& game, int count);

/// A unit's state in words, and the checks owed.
std::string stateOf(const Game& game, std::string_view unit);
std::string owedIn(const Game& game);
/// Everything that can be seen of a game but for its history, and then that too.
std::string boardText(const Game& game);
std::string wholeText(const Game& game, const Viewer& viewer = Viewer::umpire());
/// The battle report, and the full log.
Document storyFor(const Game& game, const ReportOptions& options = {});
Document logFor(const Game& game, const ReportOptions& options = {});

/// 40 factors of morale 4.0 under a 3/3 commander, but for what `changes` says.
eia::Plan army(const eia::Charts& charts, const std::string& name, const std::string& changes = {},
               const Strings& columns = {}, const Strings& corps = {});
/// From "--attacker cavalry=4 --chits assault/defend --terrain forest", with the armies A and D.
Command battle(const std::string& line);

/// Any legal or illegal thing that an umpire might do next in a game of either rule set.
Command randomCommand(const Game& game, std::mt19937& random);

} // namespace adjutant::test
