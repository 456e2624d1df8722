#pragma once

#include "core/tables/cell_format.h"
#include "core/tables/fault.h"

namespace adjutant {

/// Reads one table into typed values. It records every fault and carries on with a default, and
/// rewrites each cell that it can read in its tidy form.
class TableReader {
public:
    TableReader(Pack& pack, const std::string& name, Faults& faults);

    const Table& table() const { return table_; }

    std::size_t rowCount() const { return table_.rows.size(); }

    std::size_t columnCount() const { return table_.headings.size(); }

    std::string rowId(std::size_t row) const { return table_.rowId(row); }

    /// These record a fault when there is none of that name.
    std::optional<std::size_t> row(const std::string& id);
    std::optional<std::size_t> column(const std::string& id);

    template <class T>
    Sourced<T> at(std::size_t row, std::size_t column, const CellFormat<T>& format) {
        auto read = parse(table_.rows[row][column], table_.refAt(row, column), format);
        read.ref = table_.refAt(row, column);
        return read;
    }

    template <class T>
    Sourced<T> at(std::optional<std::size_t> row, const std::string& columnId,
                  const CellFormat<T>& format) {
        const auto found = column(columnId);
        return row && found ? at(*row, *found, format) : Sourced<T>{};
    }

    template <class T>
    Sourced<T> heading(std::size_t column, const CellFormat<T>& format) {
        auto read = parse(table_.headings[column], table_.headingRef(column), format);
        read.ref = table_.headingRef(column);
        return read;
    }

    template <class T>
    Sourced<T> setting(const std::string& id, const CellFormat<T>& format) {
        return at(row(id), "value", format);
    }

    void requireRows();
    void error(CellRef where, std::string message);
    void warn(CellRef where, std::string message);
    void object(CellRef where, std::string message);

private:
    template <class T>
    Sourced<T> parse(Cell& cell, const CellRef& ref, const CellFormat<T>& format) {
        auto value = format.parse(cell.text);
        if (!value) {
            unreadable(ref, cell.text, format.example);
            return {T{}, {}, cell.standIn};
        }
        cell.text = format.tidied(cell.text, *value);
        return {std::move(*value), {}, cell.standIn};
    }

    void unreadable(const CellRef& ref, const std::string& text, const std::string& example);

    Table& table_;
    Faults& faults_;
};

/// Reports rows and columns that have no name, or the name of another.
void checkNames(const Pack& pack, Faults& faults);

} // namespace adjutant
