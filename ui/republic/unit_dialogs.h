#pragma once

#include "core/rules/republic/units/unit.h"
#include "ui/game/game_document.h"

class QWidget;

namespace adjutant::ui {

/// Edits a unit, or with none adds one.
void showUnitDialog(GameDocument& document, std::optional<UnitId> id, QWidget* parent);
/// Shows a unit, and lets the umpire set its state.
void showUnitCard(GameDocument& document, UnitId id, const std::function<void()>& showStory,
                  QWidget* parent);
} // namespace adjutant::ui
