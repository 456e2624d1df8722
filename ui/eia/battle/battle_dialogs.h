#pragma once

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

} // namespace adjutant::ui
