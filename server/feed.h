#pragma once

#include "core/session/session.h"
#include "server/links.h"

// What passes between a phone and the game. All of it goes through core's filter for the seat.
namespace adjutant::server {

inline constexpr int usualLogLength = 100;
inline constexpr int longestLog = 2000;

/// What one viewer sees of the game, worked out once for all the seats of that side.
class Feed {
public:
    /// The game must outlive it.
    Feed(const Game& game, const Viewer& viewer, int logLength);

    /// The page's whole state as JSON, with the latest entries of the log.
    std::string stateFor(const Seat& seat, bool playersRoll) const;

private:
    const Game& game_;
    std::vector<UnitView> units_;
    std::vector<OwedCheck> owed_;
    /// A JSON object with what the seats have in common.
    std::string common_;
};

/// The command for {"role", "chit", "flank"}. It refuses an army that is not the seat's.
Result<Command> sealCommand(const Seat& seat, std::string_view body);

} // namespace adjutant::server
