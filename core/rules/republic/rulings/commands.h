#pragma once

#include "core/rules/republic/play/board.h"
#include "core/rules/republic/rulings/ruling.h"

// Drafts of Republic's rulings and of their amendments. None changes the game.
namespace adjutant::republic {

/// The request must be filled in from the game's board as it stands.
Result<Entry> rulingEntry(const Game& game, const Request& request, const Dice& dice);

/// The next round of the assault left open by this entry.
Result<Request> nextRoundOf(const Charts& charts, const Board& board, EntryNumber earlier);

/// See RuleSet::roundsCutBy.
std::vector<EntryNumber> roundsCutBy(const Game& game, const Entry& correction);

/// A past ruling, ready to be changed and resolved again.
struct Reopened {
    EntryNumber number{};
    /// The board as the entry now finds it; the request is filled in from it.
    std::shared_ptr<const Board> board;
    Request request;
    Dice dice;
};

Result<Reopened> reopen(const Game& game, EntryNumber number);

/// Resolves on the game's present charts. Dice that are no longer needed are dropped.
Result<Entry> amendEntry(const Game& game, const Reopened& changed, std::string_view reason = {});
/// Puts another outcome in place of the chart's.
Result<Entry> overruleEntry(const Game& game, EntryNumber number, const Outcome& outcome,
                            std::string_view reason);
/// Confirms how the hits of an assault fall, and keeps its outcome.
Result<Entry> shareEntry(const Game& game, EntryNumber number, const std::vector<Share>& shares);

} // namespace adjutant::republic
