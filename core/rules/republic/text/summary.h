#pragma once

#include "core/rules/republic/play/board.h"

namespace adjutant::republic {

/// A line of the order of battle, for the command line.
std::string profileJson(const Profile& profile);
/// The side that rolled each die of the entry; empty where no unit tells.
Strings rollersOf(const Board& board, const Entry& entry);

} // namespace adjutant::republic
