#include "core/tables/pack.h"

#include "core/tables/band.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace adjutant {

Cell Cell::fromMarked(std::string_view marked) {
    marked = trimmed(marked);
    const bool standIn = marked.ends_with('?');
    while (marked.ends_with('?')) {
        marked = trimmed(marked.substr(0, marked.size() - 1));
    }
    return {oneLine(marked), standIn};
}

Cell Cell::verbatim(std::string_view marked) {
    const std::string text = oneLine(marked);
    const Cell cell = fromMarked(text);
    // "Who goes there?" is a question, and no value in doubt.
    const bool isSentence = std::ranges::count(text, ' ') > 1 &&
                            std::ranges::none_of(text, [](char c) { return c >= '0' && c <= '9'; });
    return !cell.text.empty() && !isSentence && cell.marked() == text ? cell : Cell{text};
}

void spellAsId(Cell& cell) {
    if (cell.text.find_first_of("0123456789+-") != 0 && !parseBand(cell.text)) {
        cell.text = asId(cell.text);
    }
}

std::string labelIn(const Pack& pack, const std::string& id) {
    const Cell* label = id.empty() ? nullptr : pack.find({"labels", id, "label"});
    return label == nullptr || label->text.empty() ? id : label->text;
}

CellRef labelled(const Pack& pack, const CellRef& ref) {
    if (const auto table = pack.tables.find(ref.table);
        table != pack.tables.end() && table->second.verbatim) {
        return ref;
    }
    return {ref.table, labelIn(pack, ref.row), labelIn(pack, ref.column)};
}

std::string placeOf(const CellRef& ref) {
    if (ref.row.empty()) {
        return ref.column.empty() ? ref.table
                                  : fmt::format("{}, heading {}", ref.table, ref.column);
    }
    return join({ref.table, "row " + ref.row, ref.column.empty() ? "" : "column " + ref.column});
}

std::string Table::rowId(std::size_t row) const {
    return keyColumns == 1 ? rows[row][0].text : rows[row][0].text + "/" + rows[row][1].text;
}

Strings Table::rowIds() const {
    Strings ids;
    for (std::size_t row = 0; row < rows.size(); ++row) {
        ids.push_back(rowId(row));
    }
    return ids;
}

std::optional<std::size_t> Table::findRow(std::string_view id) const {
    for (std::size_t row = 0; row < rows.size(); ++row) {
        if (id.starts_with(rows[row][0].text) && rowId(row) == id) {
            return row;
        }
    }
    return std::nullopt;
}

std::optional<std::size_t> Table::findColumn(std::string_view id) const {
    const auto found = std::ranges::find(headings, id, &Cell::text);
    if (found == headings.end()) {
        return std::nullopt;
    }
    return found - headings.begin();
}

int Table::standIns() const {
    auto count = std::ranges::count_if(headings, &Cell::standIn);
    for (const Row& row : rows) {
        count += std::ranges::count_if(row, &Cell::standIn);
    }
    return static_cast<int>(count);
}

const Cell* Pack::find(const CellRef& ref) const {
    const auto found = tables.find(ref.table);
    if (found == tables.end()) {
        return nullptr;
    }
    const Table& table = found->second;
    const auto column = table.findColumn(ref.column);
    if (!column) {
        return nullptr;
    }
    if (ref.row.empty()) {
        return &table.headings[*column];
    }
    const auto row = table.findRow(ref.row);
    return row ? &table.rows[*row][*column] : nullptr;
}

Cell* Pack::find(const CellRef& ref) {
    return const_cast<Cell*>(std::as_const(*this).find(ref));
}

const Cell& Pack::setting(const std::string& id) const {
    return *find({"settings", id, "value"});
}

int Pack::standIns() const {
    int count = 0;
    for (const auto& [name, table] : tables) {
        count += table.standIns();
    }
    return count;
}

} // namespace adjutant
