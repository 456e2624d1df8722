#pragma once

#include "core/rules/republic/play/board.h"

namespace adjutant::republic {

/// The sentence of an entry for one who sees everything.
std::string fullSentence(const Board& board, const Entry& entry);
/// The names of those in an entry, as they are now if the units are still known.
Names namesIn(const Board& board, const Record& record);

/// "rattled, 5 of 6 bases, 1P"
std::string stateText(const Charts& charts, const Unit& unit);
/// "Veteran infantry", "M Rifle foot artillery", "Energetic leader"
std::string kindText(const Charts& charts, const Profile& profile);

} // namespace adjutant::republic
