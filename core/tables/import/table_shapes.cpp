#include "core/tables/import/table_shapes.h"

#include "core/tables/files/pack_files.h"
#include "core/tables/import/list_lines.h"

#include <algorithm>

namespace adjutant {

namespace {

std::size_t widthOf(const CsvRows& rows) {
    std::size_t width = 0;
    for (const CsvRow& row : rows) {
        width = std::max(width, row.cells.size());
    }
    return width;
}

std::string_view textAt(const CsvRow& row, std::size_t column) {
    return column < row.cells.size() ? row.cells[column] : std::string_view();
}

void eraseColumn(CsvRows& rows, std::size_t column) {
    for (CsvRow& row : rows) {
        if (column < row.cells.size()) {
            row.cells.erase(row.cells.begin() + static_cast<std::ptrdiff_t>(column));
        }
    }
}

bool areFaultless(const std::optional<std::vector<Band>>& bands) {
    return bands && !firstClash(*bands);
}

/// A table gives its die at both edges, and a wide cell is two of the spreadsheet's.
void dropRepeatedColumns(CsvRows& rows) {
    for (std::size_t column = widthOf(rows); column-- > 1 && widthOf(rows) > 2;) {
        const auto repeats = [&](std::size_t other) {
            return std::ranges::all_of(rows, [&](const CsvRow& row) {
                return textAt(row, column) == textAt(row, other) ||
                       (&row == rows.data() && other == 0 && textAt(row, column).empty());
            });
        };
        if (repeats(0) || (repeats(column - 1) && !rows[0].merged.empty())) {
            eraseColumn(rows, column);
        }
    }
}

/// "Cavalry" over "Close" and "Long" gives Cavalry Close and Cavalry Long.
void joinHeadings(SheetPart& table) {
    CsvRows& rows = table.rows;
    while (rows.size() > 2 && rows[1].cells.size() > 2 && !parseBands(rows[1].cells[0]) &&
           filledCells(rows[1]).size() > 1) {
        Strings above = rows[0].cells;
        Strings& below = rows[1].cells;
        above.resize(below.size());
        const bool hasSpans =
            std::find(above.begin() + 2, above.end(), "") != above.end() ||
            (!rows[0].merged.empty() && std::ranges::adjacent_find(above) != above.end());
        const bool sharesCorner = below[0].empty() || below[0] == above[0];
        if (rows[0].cells.size() > below.size() ||
            (!sharesCorner && !(hasSpans && (above[0].empty() || parseBands(rows[2].cells[0]))))) {
            return;
        }
        for (std::size_t column = 2; column < above.size(); ++column) {
            above[column] =
                above[column].empty() && !below[column].empty() ? above[column - 1] : above[column];
        }
        // One heading over all says nothing of any.
        const bool isOne =
            std::count(above.begin() + 1, above.end(), above[1]) + 1 == std::ssize(above);
        for (std::size_t column = 0; column < below.size(); ++column) {
            if (below[column].empty() || (column > 0 && !isOne && above[column] != below[column])) {
                below[column] = join({above[column], below[column]}, " ");
            }
        }
        table.notices.push_back(linesText({rows[0].line, rows[1].line}) +
                                " were read as one row of headings");
        rows.erase(rows.begin());
    }
}

/// To save room, the second half of a table is printed beside the first.
void unfold(SheetPart& table) {
    const CsvRows& rows = table.rows;
    const std::size_t width = widthOf(rows);
    const bool hasHeadings = !parseBands(rows[0].cells[0]);
    for (std::size_t period = 2; period * 2 <= width; ++period) {
        CsvRows unfolded;
        bool fits = width % period == 0;
        for (std::size_t first = 0; first < width && fits; first += period) {
            for (const CsvRow& row : rows) {
                CsvRow piece{row.line};
                for (std::size_t column = first; column < first + period; ++column) {
                    piece.cells.emplace_back(textAt(row, column));
                }
                if (hasHeadings && &row == rows.data() && first > 0) {
                    fits = piece.cells == unfolded[0].cells;
                } else if (!filledCells(piece).empty()) {
                    unfolded.push_back(std::move(piece));
                }
            }
        }
        if (fits && unfolded.size() > rows.size() && (hasHeadings || !bandsDown(unfolded, 1)) &&
            areFaultless(bandsDown(std::span(unfolded).subspan(hasHeadings ? 1 : 0)))) {
            table.rows = std::move(unfolded);
            table.notices.push_back(fmt::format(
                "the table is printed in {} parts side by side, which were put one under another",
                width / period));
            return;
        }
    }
}

} // namespace

bool isFootnote(const CsvRow& row) {
    const std::string line = join(row.cells);
    const std::size_t words = split(line, " ").size();
    // A spreadsheet pads a footnote with empty cells too, so there only a sentence counts.
    return line.starts_with('*') || line.starts_with('^') || (line.starts_with('+') && words > 2) ||
           line.starts_with("†") || lowercase(line).starts_with("note") ||
           (words > 3 && (row.cells.size() == 1 || line.ends_with('.')));
}

void dropEmptyColumns(CsvRows& rows) {
    for (std::size_t column = widthOf(rows); column-- > 0;) {
        if (std::ranges::all_of(rows,
                                [&](const CsvRow& row) { return textAt(row, column).empty(); })) {
            eraseColumn(rows, column);
        }
    }
}

std::optional<std::vector<Band>> bandsDown(std::span<const CsvRow> rows, std::size_t column) {
    std::vector<Band> all;
    for (const CsvRow& row : rows) {
        const auto bands = parseBands(textAt(row, column));
        if (!bands) {
            return std::nullopt;
        }
        all.insert(all.end(), bands->begin(), bands->end());
    }
    return all.empty() ? std::nullopt : std::optional(all);
}

void addPlainHeadings(CsvRows& rows) {
    Strings headings{"Roll", "Result"};
    while (headings.size() < widthOf(rows)) {
        headings.push_back(fmt::format("Result {}", headings.size()));
    }
    rows.insert(rows.begin(), {0, headings});
}

void straighten(SheetPart& table) {
    CsvRows& rows = table.rows;
    dropEmptyColumns(rows);
    // An empty corner is lost when the copied text is trimmed.
    if (rows.size() > 2 && table.doubt.empty() &&
        std::all_of(
            rows.begin() + 1, rows.end(),
            [&](const CsvRow& row) { return row.cells.size() == rows[0].cells.size() + 1; }) &&
        (rows[0].cells[0].empty() || !speaksOfTheRoll(rows[0].cells[0]))) {
        rows[0].cells.insert(rows[0].cells.begin(), "");
        table.notices.emplace_back(
            "the headings are one short, so the corner was taken to be empty");
    }
    // A long table has its headings again on each page, or at its foot.
    rows.erase(std::remove_if(rows.begin() + 1, rows.end(),
                              [&](const CsvRow& row) { return row.cells == rows[0].cells; }),
               rows.end());
    dropRepeatedColumns(rows);
    joinHeadings(table);
    unfold(table);
    if (rows.size() > 1 && areFaultless(bandsDown(rows))) {
        addPlainHeadings(rows);
        table.notices.emplace_back(
            "the table has no headings, so its first line was read as a result");
    }
    // A spreadsheet makes 2:01 of the odds 2:1.
    for (std::string& heading : rows[0].cells) {
        if (heading.size() == 4 && heading.substr(1, 2) == ":0" && heading[3] != '0' &&
            heading[3] != '5') {
            heading.erase(2, 1);
        }
    }
    fillDittos(std::span(rows).subspan(1), table.notices);
    for (CsvRow& row : rows) {
        row.merged.clear();
    }
}

Result<Table> tableOf(const CsvRows& rows) {
    if (rows.size() > mostTableRows + 1 || widthOf(rows) > mostTableColumns) {
        return fail(Cause::TooLarge, "it has more than the limit of {} rows or {} columns",
                    mostTableRows, mostTableColumns);
    }
    if (rows.size() < 2 || rows[0].cells.size() < 2) {
        return badInput("this is no table: it needs a row of headings, and below it rows that each "
                        "have a heading and results");
    }
    const Strings& headings = rows.front().cells;
    const bool isBanded =
        std::ranges::count_if(
            rows, [](const CsvRow& row) { return parseBands(textAt(row, 0)).has_value(); }) *
            2 >=
        std::ssize(rows);
    Table table{.verbatim = true};
    for (const auto& [line, cells, merged] : rows) {
        if (isBanded && !table.headings.empty() && cells.size() == 1 && !parseBands(cells[0])) {
            return badInput("line {}, {}, has no roll of its own: it may be the rest of the line "
                            "above, or a note",
                            line, inQuotes(cells[0]));
        }
        // A row with only its heading has not been typed in yet.
        if (cells.size() != headings.size() && cells.size() > 1) {
            return badInput(
                "the table is ragged: row {} on line {} has {} cells under {} headings; {}",
                inQuotes(cells[0]), line, cells.size(), headings.size(),
                cells.size() > headings.size()
                    ? fmt::format("{} has no column", inQuotes(cells.back()))
                    : fmt::format("it ends before the column {}",
                                  inQuotes(headings[cells.size()])));
        }
        Row& row = table.headings.empty() ? table.headings : table.rows.emplace_back();
        for (const std::string& cell : cells) {
            if (charactersIn(cell) > longestCell) {
                return fail(Cause::TooLarge, "line {} has a cell of more than {} characters", line,
                            longestCell);
            }
            row.push_back(Cell::verbatim(cell));
        }
        row.resize(headings.size());
    }
    return table;
}

} // namespace adjutant
