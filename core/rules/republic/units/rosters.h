#pragma once

#include "core/game/rosters.h"

namespace adjutant::republic {

const Rosters& rosters();

} // namespace adjutant::republic
