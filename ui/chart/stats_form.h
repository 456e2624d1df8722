#pragma once

#include "ui/game/game_document.h"
#include "ui/widgets/dialogs/form_dialog.h"

namespace adjutant::ui {

/// Gives the changes that the user has made in the controls.
using StatChanges = std::function<std::vector<StatChange>()>;

/// Adds a control for each of the user's stats that this unit or side, or with neither the game,
/// has.
StatChanges addStatControls(FormDialog& dialog, const Game& game, const Figure& holder);
void showStatsDialog(GameDocument& document, const Figure& holder, QWidget* parent);
/// Asks whose they are first.
void showStatsOfAnyone(GameDocument& document, QWidget* parent);

} // namespace adjutant::ui
