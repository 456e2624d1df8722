#pragma once

#include "core/rules/republic/play/board.h"

namespace adjutant::republic {

/// A line of the order of battle, for the command line.
std::string profileJson(const Profile& profile);

} // namespace adjutant::republic
