#pragma once

// Drafts of rulings on any chart, and of their amendments. None changes the game.

#include "core/charts/ruling.h"
#include "core/game/rolls/game_charts.h"

namespace adjutant {

/// What becomes of dice that land on a cell that nobody has entered.
enum class EmptyCell { Refused, Logged };

/// The request must be filled in from the game's board as it stands.
Result<Entry> rulingEntry(const Game& game, const Request& request, const Dice& dice,
                          EmptyCell empty = EmptyCell::Refused);

/// A past ruling, ready to be changed and resolved again.
struct Reopened {
    EntryNumber number{};
    /// The board as the entry now finds it; the request is filled in from it.
    std::shared_ptr<const AbstractBoard> board;
    Request request;
    Dice dice;
};

/// Null unless the entry, or the one that it amends, counts and is a ruling on a chart.
const Ruled* rulingInForce(const Game& game, EntryNumber number);
/// On the game's present charts, or on its own if the game no longer has its chart.
Result<Reopened> reopen(const Game& game, EntryNumber number);
/// Dice that are no longer needed are dropped.
Result<Entry> amendEntry(const Game& game, const Reopened& changed, std::string_view reason = {});
/// Puts another result, written as its cell would be, in place of the chart's.
Result<Entry> overruleEntry(const Game& game, EntryNumber number, std::string_view result,
                            std::string_view reason);
/// Says how a result falls on several units, and keeps its outcome.
Result<Entry> shareEntry(const Game& game, EntryNumber number, const Sharing& sharing);

/// The later rounds of a fight that this amendment or void leaves no place for.
std::vector<EntryNumber> roundsCutBy(const Game& game, const Entry& correction);

} // namespace adjutant
