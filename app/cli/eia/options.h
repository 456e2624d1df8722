#pragma once

#include "app/cli/command.h"
#include "core/game/game.h"
#include "core/rules/eia/units/army_text.h"
#include "core/rules/eia/units/muster.h"
#include "core/session/session.h"

// The options that describe armies and the ground they fight on.
namespace adjutant::cli {

inline const OptionSpec placeOption{"place", "Where the battle is fought, for its name"};

/// --NAME, --NAME-corps and --NAME-column.
std::vector<OptionSpec> armyOptions(const std::string& name);
/// --attacker-unit and --defender-unit.
std::vector<OptionSpec> unitOptions();
/// Both armies, --place, --terrain, --river and --rule.
std::vector<OptionSpec> battleOptions();

Result<UnitIds> unitsFor(const Call& call, const Game& game, const std::string& option);
/// The army of --NAME: written out, one that the game keeps, or the units of --NAME-unit.
Result<eia::Plan> planFor(const Call& call, const Game& game, const std::string& name,
                          eia::BattleKind kind = {});
Result<eia::Both<eia::Plan>> plansFor(const Call& call, const Game& game,
                                      eia::BattleKind kind = {});

Json awardsJson(const std::vector<eia::Award>& awards);

/// `eia army`, `eia begin` and the other commands that play a battle a step at a time.
Commands battleStepCommands();
/// `eia unit`, `eia remove` and `eia points`.
Commands campaignCommands();
/// Fights the battle again from the step ENTRY, with --dice and --more-dice. Returns the first of
/// the entries that this logs.
Result<EntryNumber> fightAgain(const Call& call, Session& session);

} // namespace adjutant::cli
