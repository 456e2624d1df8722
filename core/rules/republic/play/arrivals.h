#pragma once

#include "core/rules/republic/play/board.h"

namespace adjutant::republic {

/// The units that come on as play moves on to `next`.
std::vector<Effect> arrivalsAt(const Game& game, const Moment& next);
/// Who is on the table by another clock, while play has not begun; null if that changes nobody.
/// Refuses to leave a unit waiting for a time with no clock.
Result<DetailPtr> arrivalsRetimed(const Game& game, const std::optional<Clock>& clock);

/// "Rodes, Daniel and 4 more arrive: Carlisle road", a part for each place.
std::string arrivalsText(const std::vector<const Unit*>& units, bool withPlaces);
/// "12:40" in a game with a clock, and else "turn 5".
std::string whenDue(const Game& game, const Unit& unit);

} // namespace adjutant::republic
