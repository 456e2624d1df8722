#pragma once

#include "core/rules/eia/play/record.h"
#include "core/view/card.h"

namespace adjutant::eia {

/// Of a step of a battle, or a naval battle. For the history it tells the battle so far.
Card battleCard(const Entry& entry);

} // namespace adjutant::eia
