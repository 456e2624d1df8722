#pragma once

#include "core/view/form.h"
#include "core/view/game_view.h"
#include "core/view/roll_request.h"
#include "core/view/seat.h"

namespace adjutant {

/// Which army of a battle a chit is for.
enum class ChitRole { Attacker, Defender };

constexpr auto namesOf(ChitRole /*tag*/) {
    return nameList("attacker", "defender");
}

/// A chit that a player has yet to seal.
struct ChitChoice {
    struct Chit {
        std::string id;
        std::string label;
        /// It sets a flank aside.
        bool flank = false;
    };

    ChitRole role = ChitRole::Attacker;
    std::string army;
    std::string enemy;
    int day = 1;
    int factors = 0;
    std::vector<Chit> chits;
    /// Tells this battle and day from any other.
    std::string battle;
    int smallestFlank = 0;
    int largestFlank = 0;
};

struct SealRequest {
    ChitRole role = ChitRole::Attacker;
    std::string chit;
    int flank = 0;
    /// ChitChoice::battle, where the chit must not go into another.
    std::string battle;
};

void fields(auto& io, SealRequest& v) {
    io("role", v.role);
    io("chit", v.chit);
    io.optional("flank", v.flank);
    io.optional("battle", v.battle);
}

/// What a phone asks to have logged.
struct PlayersMove {
    Seat seat;
    std::variant<RollRequest, SealRequest> request;
};

/// A snapshot of a game, as the phones' server has it. Every answer is for a seat, and no seat is
/// the umpire's.
class SharedGame {
public:
    virtual ~SharedGame() = default;

    /// When the game was made.
    virtual Timestamp began() const = 0;
    /// With none, the players always roll.
    virtual bool hasUmpire() const = 0;
    /// One for each player, then the spectators'.
    virtual std::vector<Seat> seats() const = 0;
    /// The same for all the seats of a side.
    virtual GameView view(const Seat& seat, int logLength) const = 0;
    virtual std::vector<Opening> openings(const Seat& seat) const = 0;
    virtual std::vector<ChitChoice> chitsToSeal(const Seat& seat) const = 0;
    /// Whose move it is in a battle, and what the seat has sealed.
    virtual Strings standingOf(const Seat& seat) const = 0;
    virtual Result<Form> form(const Seat& seat, const RollRequest& request) const = 0;
    /// The seat's last in this phase.
    virtual std::optional<ShownResult> lastRoll(const Seat& seat) const = 0;
    virtual std::optional<EntryNumber> entrySentAs(const Seat& seat,
                                                   const std::string& id) const = 0;
};

using SharedGamePtr = std::shared_ptr<const SharedGame>;

} // namespace adjutant
