#pragma once

#include "core/tables/pack.h"

// Where a pack keeps the user's own charts: an index, and for each a table and its modifiers.
namespace adjutant {

inline const std::string chartIndex = "charts";
inline const Strings chartIndexHeadings{"chart", "label", "dice", "rows", "columns", "phase"};
inline const Strings ownModifierHeadings{"id", "label", "value", "applies", "most", "group"};
inline constexpr std::size_t mostOwnCharts = 60;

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
