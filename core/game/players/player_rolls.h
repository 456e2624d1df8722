#pragma once

#include "core/game/game.h"
#include "core/view/form.h"
#include "core/view/roll_request.h"
#include "core/view/seat.h"
#include "core/view/shared_game.h"

namespace adjutant {

/// What players may roll, on charts or in a rule set's battle. Nothing here depends on what the
/// seat may not know, but for the entry itself. A refusal for who or when has Cause::Forbidden.
class PlayerRolls {
public:
    virtual ~PlayerRolls() = default;

    virtual std::vector<Opening> openings(const Game& game, const Seat& seat) const = 0;
    /// With the dice so far.
    virtual Result<Form> form(const Game& game, const Seat& seat,
                              const RollRequest& request) const = 0;
    virtual Result<Entry> roll(const Game& game, const Seat& seat, const RollRequest& request,
                               Roller& roller) const = 0;

    /// The faces of a logged roll's dice once more, with those given so far.
    virtual Result<Form> rethrow(const Game& game, const Seat& seat, EntryNumber roll,
                                 const Dice& soFar) const = 0;
    /// What amends that roll to other dice, to be logged together.
    virtual Result<std::vector<Command>> withDice(const Game& game, EntryNumber roll,
                                                  const RightDice& right) const = 0;

    /// Whose move it is in a battle, and what the seat has sealed.
    virtual Strings standingOf(const Game& /*game*/, const Seat& /*seat*/) const { return {}; }

    /// Whether this entry's result no longer concerns the table, though its phase goes on.
    virtual bool isBygone(const Game& /*game*/, EntryNumber /*number*/) const { return false; }

    virtual std::vector<ChitChoice> chitsToSeal(const Game& /*game*/, const Seat& /*seat*/) const {
        return {};
    }

    virtual Result<Entry> seal(const Game& /*game*/, const Seat& /*seat*/,
                               const SealRequest& /*request*/) const {
        return badInput("this game has no chits");
    }
};

const PlayerRolls& rollsOn(const Game& game, const ChartId& chart);

// For the rule set's charts, the user's own, and plain dice.
std::vector<Opening> openingsFor(const Game& game, const Seat& seat);
Result<Form> formFor(const Game& game, const Seat& seat, const RollRequest& request);
/// Cause::Exists if the request has been logged before.
Result<Entry> playerRollEntry(const Game& game, const Seat& seat, const RollRequest& request,
                              Roller roller);
std::optional<EntryNumber> entrySentAs(const Game& game, const Seat& seat, const std::string& id);

} // namespace adjutant
