#pragma once

#include "core/tables/pack.h"

// Where a pack keeps the user's own charts: an index, and for each a table and its modifiers.
namespace adjutant {

inline const std::string chartIndex = "charts";
inline const Strings chartIndexHeadings{"chart", "label", "dice", "rows", "columns", "phase"};
inline const Strings ownModifierHeadings{"id", "label", "value", "applies", "most", "group"};
inline constexpr std::size_t mostOwnCharts = 60;

// The tables that make a whole game of those charts.
inline const std::string statsTable = "stats";
inline const std::string typesTable = "types";
inline const std::string keyTable = "results";
inline const Strings statHeadings{"stat", "kind", "values", "start", "of", "is", "until", "seen"};
inline const Strings keyHeadings{"result", "meaning", "chart"};

inline bool isGameTable(const std::string& name) {
    return name == statsTable || name == typesTable || name == keyTable;
}

/// Null if the pack has no such table, or has a chart of that name.
const Table* gameTable(const Pack& pack, const std::string& name);
/// Empty where the table has no such column.
Sourced<std::string> cellOr(const Table& table, std::size_t row, const std::string& column);

inline std::string modifiersTableOf(const std::string& chart) {
    return chart + "-modifiers";
}

/// The ids in the pack's index, if it has one.
Strings ownChartIds(const Pack& pack);

/// "Turn sequence", or the label of the user's chart.
std::string tableTitle(const Pack& pack, const std::string& table);

/// A table of these headings and no rows.
Table blankTable(const std::string& name, const Strings& headings);

/// With `headings` first, in their order and empty where the table lacks them, and then its others.
Table withHeadings(const Table& table, const Strings& headings);

/// The id that a name gives, fit to be a file's name: "Rout & rally" is rout-rally.
std::string fileSafeId(std::string_view name);

} // namespace adjutant
