#pragma once

#include "core/eia/play/record.h"
#include "core/game/card.h"

namespace adjutant::eia {

/// Of a step of a battle, or a naval battle. For the history it tells the battle so far.
Card battleCard(const Entry& entry);

} // namespace adjutant::eia
