#pragma once

#include "core/republic/units/unit.h"
#include "ui/game/game_document.h"

class QWidget;

namespace adjutant::ui {

/// Edits a unit, or with none adds one.
void showUnitDialog(GameDocument& document, std::optional<republic::UnitId> id, QWidget* parent);
void showStateDialog(GameDocument& document, republic::UnitId id, QWidget* parent);
} // namespace adjutant::ui
