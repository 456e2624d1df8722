#pragma once

#include "core/base/text.h"

#include <compare>
#include <map>

namespace adjutant {

/// One value of a chart. In a file a stand-in ends in "?", which is no part of the text.
struct Cell {
    std::string text;
    bool standIn = false;

    static Cell fromMarked(std::string_view marked);
    /// For a user's own table: `marked()` gives back exactly this text.
    static Cell verbatim(std::string_view marked);

    std::string marked() const { return standIn ? text + "?" : text; }

    bool operator==(const Cell&) const = default;
};

/// Where a value stands. A heading has no row; two naming columns are joined by "/".
struct CellRef {
    std::string table;
    std::string row;
    std::string column;
    auto operator<=>(const CellRef&) const = default;
};

/// "artillery, row m-rifle, column 8"
std::string placeOf(const CellRef& ref);

/// "Heavy Rifle" names the row heavy-rifle. Numbers and bands stay as they are.
void spellAsId(Cell& cell);

using Row = std::vector<Cell>;

/// A grid of text. Every row is as long as the headings.
struct Table {
    std::string name;
    /// How many columns, from the left, name a row.
    std::size_t keyColumns = 1;
    Row headings;
    std::vector<Row> rows;
    /// Of the user's own charts: its headings and cells are text, and no ids with labels.
    bool verbatim = false;

    std::string rowId(std::size_t row) const;
    Strings rowIds() const;
    std::optional<std::size_t> findRow(std::string_view id) const;
    std::optional<std::size_t> findColumn(std::string_view id) const;

    CellRef refAt(std::size_t row, std::size_t column) const {
        return {name, rowId(row), headings[column].text};
    }

    CellRef headingRef(std::size_t column) const { return {name, "", headings[column].text}; }

    int standIns() const;
    bool operator==(const Table&) const = default;
};

/// All tables of a rule set, as text.
struct Pack {
    std::map<std::string, Table> tables;

    const Cell* find(const CellRef& ref) const;
    Cell* find(const CellRef& ref);
    /// The value of a row that the settings table is known to have.
    const Cell& setting(const std::string& id) const;
    int standIns() const;
    bool operator==(const Pack&) const = default;
};

/// A typed value together with where it was read.
template <class T>
struct Sourced {
    T value{};
    CellRef ref;
    bool standIn = false;

    /// `text` with the mark that a stand-in carries wherever it shows.
    std::string mark(const std::string& text) const { return standIn ? text + "?" : text; }
};

/// The id itself where it has no label.
std::string labelIn(const Pack& pack, const std::string& id);
/// With labels in place of ids, for a message to one who sees only the labels.
CellRef labelled(const Pack& pack, const CellRef& ref);

} // namespace adjutant
