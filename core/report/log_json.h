#pragma once

#include "core/game/view.h"

namespace adjutant {
std::string logJson(const Game& game, const Viewer& viewer);
} // namespace adjutant
