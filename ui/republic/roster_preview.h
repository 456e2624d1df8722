#pragma once

#include "ui/game/game_document.h"

class QWidget;

namespace adjutant::ui {

/// Previews an order of battle, with every fault and notice, before any of it joins the game.
void showRosterPreview(GameDocument& document, std::string bytes, QWidget* parent);

} // namespace adjutant::ui
