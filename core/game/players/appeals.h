#pragma once

#include "core/game/game.h"
#include "core/view/form.h"
#include "core/view/roll_request.h"
#include "core/view/seat.h"

// What players ask of the umpire about their own rolls.

namespace adjutant {

/// Whether the player gave this roll's dice by hand, and it still stands.
bool mayBeWrongDie(const Game& game, const Entry& roll);
/// The faces to choose the right one from. They do not say what each would bring.
Result<Form> wrongDieForm(const Game& game, const Seat& seat, const RollRequest& request);
/// A note to the umpire, which changes nothing.
Result<Entry> wrongDieEntry(const Game& game, const Seat& seat, const RollRequest& request);

/// A roll from a phone that waits for the umpire.
struct Appeal {
    EntryNumber roll{};
    /// That which says what the dice were. None where the roll landed on an empty cell.
    std::optional<EntryNumber> note;
    /// For the umpire.
    std::string text;

    bool operator==(const Appeal&) const = default;
};

/// The oldest first. An amendment or a void of the roll settles one, as does a void of its note.
std::vector<Appeal> appealsIn(const Game& game);
/// Amends the roll as its note asks.
Result<std::vector<Command>> grant(const Game& game, const Appeal& appeal);
/// "7", "4 and 5"
std::string rightDiceText(const RightDice& right);

/// With no umpire to ask: what follows the draft of a player's word that a die was wrong.
std::vector<Entry> grantedAtOnce(const Game& game, const Entry& note);

} // namespace adjutant
