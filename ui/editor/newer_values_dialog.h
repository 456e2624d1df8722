#pragma once

#include "ui/game/game_document.h"

class QWidget;

namespace adjutant::ui {

/// Lists the newer values that exist for the game's stand-ins, and takes them if the user agrees.
void showNewerValues(GameDocument& document, QWidget* parent);

} // namespace adjutant::ui
