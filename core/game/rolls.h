#pragma once

#include "core/game/game.h"
#include "core/own/roll.h"

// Rolls on the user's own charts, and plain dice, in a game of any rules.
namespace adjutant {

/// The rule set's charts, the user's, and plain dice.
std::vector<ChartName> chartNamesOf(const Game& game);

/// Each die, or only their total. A look-up has neither.
struct Throw {
    Dice dice;
    std::optional<int> total;

    bool operator==(const Throw&) const = default;
};

/// What the dice show; none for a look-up.
Result<std::optional<int>> totalOf(const own::Lookup& lookup, const Throw& thrown);

/// `charts` are the game's, unless the roll is on a table that the game does not keep.
Result<Entry> tableRollEntry(const Game& game, const own::Query& query, const Throw& thrown,
                             const ChartSetPtr& charts = nullptr);

/// A past roll as it now stands, to be changed and made again.
struct PastRoll {
    EntryNumber number{};
    own::Query query;
    Throw thrown;
    /// The game's, or the entry's own if the game no longer has the chart.
    ChartSetPtr charts;
};

bool isRoll(const Game& game, EntryNumber number);
Result<PastRoll> reopenRoll(const Game& game, EntryNumber number);
Result<Entry> amendRollEntry(const Game& game, const PastRoll& past, std::string_view reason);
Result<Entry> overruleRollEntry(const Game& game, EntryNumber number, std::string_view result,
                                std::string_view reason);

/// Keeps what the sheet says in a cell that was empty.
Result<Pack> withCellFilled(Pack pack, const CellRef& cell, std::string_view text);

} // namespace adjutant
