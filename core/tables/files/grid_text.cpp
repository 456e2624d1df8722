#include "core/tables/files/grid_text.h"

#include "core/base/files/markdown_table.h"
#include "core/tables/band.h"
#include "core/tables/files/pack_files.h"
#include "core/tables/files/spaced_text.h"

#include <algorithm>

namespace adjutant {

namespace {

using CsvRows = std::vector<CsvRow>;

/// As in "1-3 Retreat, disordered", where the comma is part of the result.
bool startsWithBandAndWords(const std::string& line) {
    const std::string first = line.substr(0, line.find(','));
    return !parseBands(first) && parseBands(first.substr(0, first.find(' ')));
}

/// The one that parts the most lines, if that is more than half of them.
std::optional<char> separatorOf(const Strings& lines) {
    std::optional<char> best;
    std::ptrdiff_t most = std::ssize(lines) / 2;
    for (const char separator : {'\t', '|', ';', ','}) {
        const auto parted = std::ranges::count_if(lines, [&](const std::string& line) {
            return line.find(separator) != std::string::npos &&
                   (separator != ',' || lines.front().find(',') != std::string::npos ||
                    line.find(", ") != line.find(',') || !startsWithBandAndWords(line));
        });
        if (parted > most && best != '\t') {
            most = parted;
            best = separator;
        }
    }
    return best;
}

/// Unlike `split`, it keeps the tab after a row's only cell.
Strings linesOf(std::string_view text) {
    return split(replaced(std::string(text), "\t", "\t."), "\r\n");
}

Result<CsvRows> readRows(std::string_view text, Author author, Strings& notices) {
    constexpr CsvLimits limits{mostTableRows, mostTableColumns};
    if (author == Author::Adjutant) {
        return readCells(text, ',', limits, author, notices);
    }
    const Strings lines = linesOf(text);
    const auto separator = separatorOf(lines);
    if (!separator || separator == '|') {
        if (lines.size() > 2 * mostTableRows) {
            return fail(Cause::TooLarge, "it has more than the limit of {} rows", mostTableRows);
        }
        return separator ? readMarkdownRows(text, mostTableColumns) : readSpacedRows(text);
    }
    ADJ_TRY(CsvRows rows, readCells(text, *separator, limits, author, notices));
    // Copying and trimming lose the tabs at the very end.
    if (separator == '\t' && rows.size() > 1) {
        rows.back().cells.resize(
            std::max(rows.back().cells.size(), rows[rows.size() - 2].cells.size()));
    }
    return rows;
}

std::ptrdiff_t filledIn(const CsvRow& row) {
    return std::ssize(row.cells) - std::ranges::count(row.cells, "");
}

/// Takes off the lines above and below the table, and returns the first as the title.
std::string trimToTable(CsvRows& rows, Strings& notices) {
    const auto header =
        std::ranges::find_if(rows, [](const CsvRow& row) { return filledIn(row) > 1; });
    std::string title;
    for (auto above = rows.begin(); above != header && header != rows.end(); ++above) {
        // A lone heading beside an empty corner is no title.
        if (above + 1 == header && header->cells.size() == 2 && above->cells.size() == 2 &&
            above->cells[0].empty()) {
            rows.erase(rows.begin(), above);
            return title;
        }
        const std::string line = join(above->cells);
        if (title.empty() && !line.starts_with("sep=")) {
            title = trimmed(line.substr(std::min(line.find_first_not_of('#'), line.size())));
        }
    }
    if (header != rows.end()) {
        rows.erase(rows.begin(), header);
    }
    const auto isFootnote = [](const CsvRow& row) {
        const std::string line = join(row.cells);
        const std::size_t words = split(line, " ").size();
        // A spreadsheet pads a footnote with empty cells too, so there only a sentence counts.
        return !parseBands(line) &&
               (line.starts_with('*') || (line.starts_with('+') && words > 2) ||
                line.starts_with("†") || lowercase(line).starts_with("note") ||
                (words > 3 && (row.cells.size() == 1 || line.ends_with('.'))));
    };
    while (rows.size() > 2 && filledIn(rows.back()) == 1 && isFootnote(rows.back())) {
        notices.push_back(fmt::format("line {} was taken for a footnote and left out: {}",
                                      rows.back().line, inQuotes(join(rows.back().cells))));
        rows.pop_back();
    }
    return title;
}

/// A spreadsheet saves the empty columns around a table too.
void dropEmptyColumns(CsvRows& rows) {
    const std::size_t width =
        std::ranges::max(rows, {}, [](const CsvRow& row) { return row.cells.size(); }).cells.size();
    for (std::size_t column = width; column-- > 0;) {
        if (std::ranges::any_of(rows, [&](const CsvRow& row) {
                return column < row.cells.size() && !row.cells[column].empty();
            })) {
            continue;
        }
        for (CsvRow& row : rows) {
            if (column < row.cells.size()) {
                row.cells.erase(row.cells.begin() + static_cast<std::ptrdiff_t>(column));
            }
        }
    }
}

/// Whether the first row is already one of results.
bool lacksHeadings(const CsvRows& rows) {
    std::vector<Band> bands;
    for (const CsvRow& row : rows) {
        const auto band = parseBand(row.cells.front());
        if (!band) {
            return false;
        }
        bands.push_back(*band);
    }
    return !firstClash(bands);
}

Result<Table> tableOf(const CsvRows& rows) {
    const Strings& headings = rows.front().cells;
    if (rows.size() > mostTableRows + 1 || headings.size() > mostTableColumns) {
        return fail(Cause::TooLarge, "it has more than the limit of {} rows or {} columns",
                    mostTableRows, mostTableColumns);
    }
    if (rows.size() < 2 || headings.size() < 2) {
        return badInput("this is no table: it needs a row of headings, and below it rows that each "
                        "have a heading and results");
    }
    Table table{.verbatim = true};
    for (const auto& [line, cells, merged] : rows) {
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

} // namespace

Result<Grid> readGrid(std::string_view text, Author author, Strings& notices) {
    if (text.size() > bytesIn(largestPack)) {
        return fail(Cause::TooLarge, "it is larger than the limit of {} MB",
                    static_cast<int>(largestPack));
    }
    ADJ_TRY(CsvRows rows, readRows(text, author, notices));
    std::erase_if(rows, [](const CsvRow& row) { return filledIn(row) == 0; });
    if (rows.empty()) {
        return badInput("the table is empty");
    }
    Grid grid;
    if (author == Author::User) {
        constexpr std::size_t longestHeading = 200;
        grid.title = oneLine(trimToTable(rows, notices));
        if (charactersIn(grid.title) > longestHeading) {
            grid.title.clear();
        }
        dropEmptyColumns(rows);
        // An empty corner is lost when the copied text is trimmed.
        if (rows.size() > 2 && text.find('\t') != std::string_view::npos &&
            std::all_of(rows.begin() + 1, rows.end(), [&](const CsvRow& row) {
                return row.cells.size() == rows[0].cells.size() + 1;
            })) {
            rows[0].cells.insert(rows[0].cells.begin(), "");
            notices.emplace_back("the headings are one short, so the corner was taken to be empty");
        }
        if (rows.size() > 1 && lacksHeadings(rows)) {
            Strings headings{"Roll", "Result"};
            while (headings.size() < rows.front().cells.size()) {
                headings.push_back(fmt::format("Result {}", headings.size()));
            }
            rows.insert(rows.begin(), {0, headings});
            notices.emplace_back(
                "the table has no headings, so its first line was read as a result");
        }
        fillDittos(std::span(rows).subspan(1), notices);
    }
    ADJ_TRY(grid.table, tableOf(rows));
    return grid;
}

} // namespace adjutant
