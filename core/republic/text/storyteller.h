#pragma once

#include "core/game/storyteller.h"

namespace adjutant::republic {

const Storyteller& storyteller();

} // namespace adjutant::republic
