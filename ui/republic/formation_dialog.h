#pragma once

#include "core/rules/republic/units/unit.h"
#include "ui/game/game_document.h"

class QLineEdit;

namespace adjutant::ui {

class FormDialog;

/// Hides, reveals, hands over, brings on or holds back a division, a corps or an army.
void showFormationDialog(GameDocument& document, const Division& formation, QWidget* parent);
/// The field for when these units arrive, empty to leave it so. While any is still to come,
/// buttons beside it bring them on or hold them back at once.
QLineEdit* addArrival(FormDialog& dialog, const Game& game, const UnitIds& units);

} // namespace adjutant::ui
