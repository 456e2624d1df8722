#pragma once

#include "core/rules/eia/units/campaign.h"
#include "ui/game/game_document.h"

class QWidget;

namespace adjutant::ui {

/// Adds the unit if its id is 0, and else changes it.
void showForceDialog(GameDocument& document, const eia::Unit& unit, QWidget* parent);
void showPointsDialog(GameDocument& document, const std::string& power, QWidget* parent);

} // namespace adjutant::ui
