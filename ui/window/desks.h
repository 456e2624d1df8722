#pragma once

#include "ui/game/desk.h"

namespace adjutant::ui {

/// The panels of the game's rule set.
std::unique_ptr<Desk> makeDesk(GameDocument& document);

} // namespace adjutant::ui
