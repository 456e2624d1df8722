#pragma once

#include "core/rules/eia/units/army.h"
#include "ui/game/game_document.h"

class QWidget;

namespace adjutant::ui {

/// All of an army: commander, totals or corps, and columns. It is kept in the game, and then
/// passed to `onKept` if `listener` still lives.
void showArmyDialog(GameDocument& document, const eia::Army& army, QWidget* parent,
                    QObject* listener = nullptr,
                    const std::function<void(const eia::Army&)>& onKept = {});

} // namespace adjutant::ui
