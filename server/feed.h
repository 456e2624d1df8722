#pragma once

#include "core/session/session.h"
#include "server/links.h"

// What passes between a phone and the game. All of it goes through core's filter for the seat.
namespace adjutant::server {

inline constexpr int usualLogLength = 100;
inline constexpr int longestLog = 2000;

/// The page's whole state as JSON, with the latest entries of the log.
std::string stateFor(const Game& game, const Seat& seat, int logLength);
/// The command for {"role", "chit", "flank"}. It refuses an army that is not the seat's.
Result<Command> sealCommand(const Seat& seat, std::string_view body);

} // namespace adjutant::server
