#pragma once

#include "ui/game/game_document.h"

class QWidget;

namespace adjutant::ui {

/// The colour of each side, and the order of play.
void showSidesDialog(GameDocument& document, QWidget* parent);
void showVictoryPointsDialog(GameDocument& document, QWidget* parent);

} // namespace adjutant::ui
