#pragma once

#include "core/game/views/storyteller.h"

namespace adjutant::republic {

const Storyteller& storyteller();

} // namespace adjutant::republic
