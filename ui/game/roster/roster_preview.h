#pragma once

#include "core/units/roster/roster_table.h"
#include "ui/game/game_document.h"

namespace adjutant::ui {

/// Shows the order of battle as it will stand, to be mended in place and then imported whole.
void showRosterPreview(GameDocument& document, std::string bytes, QWidget* parent);

} // namespace adjutant::ui
