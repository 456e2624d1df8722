#pragma once

#include "app/cli/command.h"
#include "core/eia/units/army_text.h"
#include "core/game/game.h"

// The options that describe armies and the ground they fight on.
namespace adjutant::cli {

inline constexpr std::string_view spareDieWarning =
    "this battle has no pursuit, so the die for one is ignored";

/// --NAME, --NAME-corps and --NAME-column.
std::vector<OptionSpec> armyOptions(const std::string& name);
/// Both armies, --terrain, --river and --rule.
std::vector<OptionSpec> battleOptions();

/// The army of --NAME: written out, or one that the game keeps.
Result<eia::Plan> planFor(const Call& call, const Game& game, const std::string& name);
Result<eia::Both<eia::Plan>> plansFor(const Call& call, const Game& game);

/// `eia army`, `eia begin` and the other commands that play a battle a step at a time.
Commands battleStepCommands();

} // namespace adjutant::cli
