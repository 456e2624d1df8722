#pragma once

#include "ui/game/game_document.h"

namespace adjutant::ui {

/// Its stats and its place in the order of battle, each of which can be changed.
void showOwnUnitCard(GameDocument& document, UnitId id, const std::function<void()>& showStory,
                     QWidget* parent);
/// Asks for its side and its name. It starts with the usual stats.
void showNewOwnUnit(GameDocument& document, const std::function<void(UnitId)>& added,
                    QWidget* parent);

} // namespace adjutant::ui
