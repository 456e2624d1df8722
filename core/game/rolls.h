#pragma once

#include "core/base/options.h"
#include "core/charts/own/roll.h"
#include "core/game/game.h"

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

/// One number is the total; several are the dice, all of them.
Result<Throw> readThrow(const DiceCode& dice, std::string_view typed);

/// What the dice show; none for a look-up.
Result<std::optional<int>> totalOf(const own::Lookup& lookup, const Throw& thrown);

/// From the options row, column, for and with. What they leave out stays as it is.
Result<> readQueryOptions(const ChartSet& charts, const Options& options, own::Query& query);
/// The empty cell that the roll would land on, if it would.
std::optional<CellRef> emptyCellFor(const ChartSet& charts, const own::Query& query,
                                    const Throw& thrown);

/// Whether any cell of the chart could fall on a unit.
bool takesTarget(const RuleSet& rules, const own::Chart& chart);
/// The units that a result could fall on.
std::vector<UnitView> targetsOn(const Game& game, const AbstractBoard& board);

inline constexpr int longestPurpose = 200;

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
