#pragma once

#include "core/rules/eia/play/replay.h"
#include "core/rules/eia/tables/values.h"
#include "ui/game/game_document.h"

class QWidget;

namespace adjutant::ui {

/// The step, with the dice after it that need no roll.
Command withoutNeedlessDice(Command step);

/// One player picks a chit while the other looks away, and the window behind is blank. Nothing of
/// the pick outlives the dialog.
void showSealDialog(GameDocument& document, eia::Role role, QWidget* parent);
void showWhoDiesDialog(GameDocument& document, eia::Role role, QWidget* parent);
void showCallDialog(GameDocument& document, QWidget* parent);

/// Asks what was wrong about the battle that this entry began.
void showRecastDialog(const Game& game, EntryNumber begun,
                      const std::function<Result<>(const eia::Recast&)>& take, QWidget* parent);

} // namespace adjutant::ui
