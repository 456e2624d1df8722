#pragma once

#include "core/game/storyteller.h"

namespace adjutant::eia {

const Storyteller& storyteller();

} // namespace adjutant::eia
