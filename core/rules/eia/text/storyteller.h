#pragma once

#include "core/game/views/storyteller.h"

namespace adjutant::eia {

const Storyteller& storyteller();

} // namespace adjutant::eia
