#pragma once

#include "core/eia/tables/values.h"
#include "ui/game/game_document.h"

class QWidget;

namespace adjutant::ui {

/// One player picks a chit while the other looks away. Nothing of the pick outlives the dialog.
void showSealDialog(GameDocument& document, eia::Role role, QWidget* parent);
void showWhoDiesDialog(GameDocument& document, eia::Role role, QWidget* parent);
/// Corrects a mistyped die.
void showAmendDieDialog(GameDocument& document, EntryNumber number, QWidget* parent);

} // namespace adjutant::ui
