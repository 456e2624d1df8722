#pragma once

#include "core/rules/eia/play/board.h"

namespace adjutant::eia {

/// `month` and `powers`.
std::string campaignJson(const Game& game, const Viewer& viewer);

} // namespace adjutant::eia
