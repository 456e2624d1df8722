#pragma once

#include "core/game/views/card.h"
#include "core/rules/eia/play/record.h"

namespace adjutant::eia {

/// Of a step of a battle, or a naval battle. For the history it tells the battle so far.
Card battleCard(const Entry& entry);

} // namespace adjutant::eia
