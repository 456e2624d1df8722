#pragma once

// The changes that the editor of a game's rules makes to its pack.

#include "core/charts/own/proposal.h"
#include "core/charts/own/rulebook.h"

namespace adjutant::own {

/// The table, made with its usual headings if the pack lacks it.
Table& tableToEdit(Pack& pack, const std::string& name);
/// With a row more if `row` is past the last, and the column if the table lacks it.
void setCell(Table& table, std::size_t row, const std::string& column, const std::string& text);
/// As setCell for a chart's modifiers. A new row gets an id of its own, and a value.
void setModifierCell(Table& table, std::size_t row, const std::string& column,
                     const std::string& text);
/// By place, where row 0 is the headings. One past the end adds a row or a column.
void setGridCell(Table& table, std::size_t row, std::size_t column, const std::string& text);
/// A list that is left with no row goes too.
void removeRow(Pack& pack, const std::string& name, std::size_t row);
void setSetting(Pack& pack, const std::string& id, const std::string& text);
/// Gives each word of the stat a row among the types, if it lacks one.
void setTypeCell(Pack& pack, const std::string& typeStat, const std::string& word,
                 const std::string& stat, const std::string& text);
/// Every cell of the chart that says `was` says `now`.
void rewordResult(Pack& pack, const Definition& chart, const std::string& was,
                  const std::string& now);

/// Every use of a chart's or a stat's name, as the book reads it, becomes `now`.
void renameUses(Pack& pack, const Rulebook& book, Vocabulary::Kind kind, std::size_t place,
                const std::string& now);

/// The kinds of chart that can be started with nothing to paste.
enum class Starter { Table, Opposed, Pool };

std::pair<Proposal, Table> starterChart(Starter kind);

} // namespace adjutant::own
