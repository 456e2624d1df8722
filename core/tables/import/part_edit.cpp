#include "core/tables/import/part_edit.h"

#include <algorithm>
#include <ranges>

namespace adjutant {

namespace {

/// Those of the items from `first` to `last` that there are.
auto within(auto& items, std::size_t first, std::size_t last) {
    return std::ranges::subrange(
        items.begin() + static_cast<std::ptrdiff_t>(std::min(first, items.size())),
        items.begin() + static_cast<std::ptrdiff_t>(std::min(last + 1, items.size())));
}

void eraseWithin(auto& items, std::size_t first, std::size_t last) {
    const auto gone = within(items, first, last);
    items.erase(gone.begin(), gone.end());
}

} // namespace

void setText(CsvRows& rows, std::size_t row, std::size_t column, const std::string& text) {
    while (rows.size() <= row) {
        rows.push_back({rows.empty() ? 1 : rows.back().line + 1,
                        Strings(rows.empty() ? 0 : rows[0].cells.size())});
    }
    // A new heading gives every full row a cell more.
    const std::size_t width = rows[0].cells.size();
    for (CsvRow& each : rows) {
        if (&each == &rows[row] || (row == 0 && each.cells.size() == width)) {
            each.cells.resize(std::max(each.cells.size(), column + 1));
        }
    }
    Strings& cells = rows[row].cells;
    cells[column] = text;
    while (row > 0 && cells.size() > width && cells.back().empty()) {
        cells.pop_back();
    }
}

void turnRound(CsvRows& rows) {
    CsvRows turned;
    for (std::size_t row = 0; row < rows.size(); ++row) {
        for (std::size_t column = 0; column < rows[row].cells.size(); ++column) {
            if (column == turned.size()) {
                turned.push_back({static_cast<int>(column) + 1, Strings(rows.size())});
            }
            turned[column].cells[row] = rows[row].cells[column];
        }
    }
    rows = std::move(turned);
}

void joinAcross(CsvRows& rows, Marked cells) {
    const std::size_t last = std::max(cells.right, cells.left + 1);
    for (CsvRow& row : within(rows, cells.top, cells.bottom)) {
        if (const auto parts = within(row.cells, cells.left, last); !parts.empty()) {
            parts.front() = join({parts.begin(), parts.end()}, " ");
            eraseWithin(row.cells, cells.left + 1, last);
        }
    }
}

void joinDown(CsvRows& rows, Marked cells) {
    const std::size_t first = cells.top - (cells.top == cells.bottom && cells.top > 0 ? 1 : 0);
    for (const CsvRow& row : within(rows, first + 1, cells.bottom)) {
        Strings& kept = rows[first].cells;
        kept.resize(std::max(kept.size(), row.cells.size()));
        // A short line is the end of the long one.
        for (std::size_t column = kept.size() - row.cells.size();
             const std::string& cell : row.cells) {
            kept[column] = join({kept[column], cell}, " ");
            ++column;
        }
    }
    eraseWithin(rows, first + 1, cells.bottom);
}

void splitCells(CsvRows& rows, Marked cells) {
    for (CsvRow& row : within(rows, cells.top, cells.bottom)) {
        const std::string text =
            cells.left < row.cells.size() ? oneLine(row.cells[cells.left]) : "";
        if (const auto space = text.find(' '); space != std::string::npos) {
            row.cells[cells.left] = text.substr(space + 1);
            row.cells.insert(row.cells.begin() + static_cast<std::ptrdiff_t>(cells.left),
                             text.substr(0, space));
            // It fills a place that was empty rather than make the row too long.
            if (row.cells.back().empty()) {
                row.cells.pop_back();
            }
        }
    }
}

void leaveOutRows(CsvRows& rows, Marked cells) {
    eraseWithin(rows, cells.top, cells.bottom);
}

void leaveOutColumns(CsvRows& rows, Marked cells) {
    for (CsvRow& row : rows) {
        eraseWithin(row.cells, cells.left, cells.right);
    }
}

void moveColumnFirst(CsvRows& rows, std::size_t column) {
    for (CsvRow& row : rows) {
        if (const auto moved = within(row.cells, 0, column); moved.size() > column) {
            std::ranges::rotate(moved, moved.end() - 1);
        }
    }
}

} // namespace adjutant
