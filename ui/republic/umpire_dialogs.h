#pragma once

#include "ui/game/game_document.h"

class QWidget;

namespace adjutant::ui {

void showOverruleDialog(GameDocument& document, EntryNumber number, QWidget* parent);
/// Asks how the hits of an assault fall on the several units of a side.
void showShareDialog(GameDocument& document, EntryNumber number, QWidget* parent);

} // namespace adjutant::ui
