#pragma once

#include "core/view/shared_game.h"

namespace adjutant::server {

inline constexpr int usualLogLength = 100;
inline constexpr int longestLog = 2000;

/// What one side sees of the game, worked out once for all its seats.
class Feed {
public:
    /// The game must outlive it.
    Feed(const SharedGame& game, const Seat& seat, int logLength);

    /// The page's whole state as JSON, with the latest entries of the log.
    std::string stateFor(const Seat& seat, bool playersRoll) const;

private:
    const SharedGame& game_;
    GameView view_;
    /// A JSON object with what the seats have in common.
    std::string common_;
};

/// From {"role", "chit", "flank"}.
Result<SealRequest> readSealRequest(std::string_view body);

} // namespace adjutant::server
