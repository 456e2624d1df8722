#pragma once

#include "core/game/rosters.h"

namespace adjutant::eia {

const Rosters& rosters();

} // namespace adjutant::eia
