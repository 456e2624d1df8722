#pragma once

#include "ui/game/game_document.h"

namespace adjutant::ui {

void showOverruleDialog(GameDocument& document, EntryNumber number, QWidget* parent);

} // namespace adjutant::ui
