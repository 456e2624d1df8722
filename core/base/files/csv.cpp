#include "core/base/files/csv.h"

#include "core/base/files/stray_quotes.h"

#include <csv.h>

#include <algorithm>
#include <set>
#include <utility>

namespace adjutant {
namespace {

bool looksLikeFormula(std::string_view cell) {
    cell.remove_prefix(std::min(cell.find_first_not_of('\''), cell.size()));
    if (cell.starts_with('=') || cell.starts_with('@') || cell.starts_with('\t')) {
        return true;
    }
    const bool isNumber = cell.find_first_not_of("0123456789.?", 1) == std::string_view::npos;
    return (cell.starts_with('+') || cell.starts_with('-')) && !isNumber;
}

bool isDitto(const std::string& cell) {
    static const std::set<std::string> marks{"\"",    "''",    "”",    "“",   "„",
                                             "″",     "〃",    "-\"-", "do.", "Do.",
                                             "ditto", "Ditto", "dito", "Dito"};
    return marks.contains(cell);
}

std::string withPlainLineEnds(std::string_view text) {
    return replaced(replaced(std::string(text), "\r\n", "\n"), "\r", "\n");
}

enum class Blanks { Dropped, KeptInRows, Kept };

class CsvParser {
public:
    CsvParser(char separator, CsvLimits limits, Blanks blanks) : limits_(limits), blanks_(blanks) {
        csv_init(&parser_, blanks == Blanks::Kept ? CSV_REPALL_NL : 0);
        csv_set_delim(&parser_, static_cast<unsigned char>(separator));
        csv_set_space_func(&parser_, [](unsigned char c) { return c == ' ' ? 1 : 0; });
    }

    ~CsvParser() { csv_free(&parser_); }

    CsvParser(const CsvParser&) = delete;
    CsvParser& operator=(const CsvParser&) = delete;

    /// Feeds libcsv a line at a time, so that each row knows where it began.
    Result<std::vector<CsvRow>> parse(std::string_view text) {
        for (int line = 1; !text.empty() && !tooLarge_; ++line) {
            const auto length = std::min(text.find('\n'), text.size());
            if (rowEnded_) {
                row_.line = line;
            }
            rowEnded_ = rowEnded_ &&
                        text.substr(0, length).find_first_not_of(' ') == std::string_view::npos;
            csv_parse(&parser_, text.data(), length, onCell, onRow, this);
            csv_parse(&parser_, "\n", 1, onCell, onRow, this);
            text.remove_prefix(std::min(length + 1, text.size()));
        }
        if (tooLarge_) {
            return fail(Cause::TooLarge, "it has more than the limit of {}", *tooLarge_);
        }
        if (!rowEnded_) {
            return badInput("line {}: a quotation mark is opened and never closed", row_.line);
        }
        return std::move(rows_);
    }

private:
    static void onCell(void* data, std::size_t size, void* self) {
        auto& parser = *static_cast<CsvParser*>(self);
        auto cell = trimmed({static_cast<const char*>(data), size});
        if (cell.starts_with('\'') && looksLikeFormula(cell)) {
            cell.remove_prefix(1);
        }
        if (parser.row_.cells.size() < parser.limits_.columns) {
            std::ranges::replace(parser.row_.cells.emplace_back(cell), maskedQuote, '"');
        } else if (!cell.empty()) {
            parser.tooLarge_ = fmt::format("{} columns", parser.limits_.columns);
        }
    }

    static void onRow(int /*terminator*/, void* self) {
        auto& parser = *static_cast<CsvParser*>(self);
        auto& cells = parser.row_.cells;
        if (parser.blanks_ == Blanks::Kept && cells.empty()) {
            cells.emplace_back();
        }
        while (parser.blanks_ == Blanks::Dropped && !cells.empty() && cells.back().empty()) {
            cells.pop_back();
        }
        if (parser.blanks_ == Blanks::KeptInRows &&
            std::ranges::all_of(cells, &std::string::empty)) {
            cells.clear();
        }
        if (!cells.empty()) {
            parser.rows_.push_back(std::exchange(parser.row_, {}));
        }
        // The header and a few title rows come on top of the limit; callers count exactly.
        constexpr std::size_t rowsAboveData = 20;
        if (parser.rows_.size() > parser.limits_.rows + rowsAboveData) {
            parser.tooLarge_ = fmt::format("{} rows", parser.limits_.rows);
        }
        parser.rowEnded_ = true;
    }

    csv_parser parser_{};
    CsvLimits limits_;
    Blanks blanks_;
    std::vector<CsvRow> rows_;
    CsvRow row_;
    bool rowEnded_ = true;
    std::optional<std::string> tooLarge_;
};

char findSeparator(std::string_view text, const Strings& headings) {
    std::set<std::string> wanted;
    for (const auto& heading : headings) {
        wanted.insert(matchKey(heading));
    }
    const Strings lines = split(text.substr(0, wanted.empty() ? 0 : 16384), "\n");
    char best = ',';
    std::ptrdiff_t most = 0;
    for (const char separator : {',', ';', '\t', '|'}) {
        for (const auto& line : lines) {
            const auto found = std::ranges::count_if(
                split(replaced(line, "\"", ""), {&separator, 1}),
                [&](const auto& cell) { return wanted.contains(matchKey(cell)); });
            if (found > most) {
                most = found;
                best = separator;
            }
            if (std::cmp_greater_equal(most, wanted.size())) {
                return best;
            }
        }
    }
    return best;
}

} // namespace

Result<std::vector<CsvRow>> readCsv(std::string_view text, const Strings& headings,
                                    CsvLimits limits, Author author, Strings& notices) {
    std::string lines = withPlainLineEnds(text);
    const char separator = findSeparator(lines, headings);
    return CsvParser(separator, limits, Blanks::Dropped)
        .parse(author == Author::User ? maskStrayQuotes(std::move(lines), separator, notices)
                                      : lines);
}

Result<std::vector<CsvRow>> readCells(std::string_view text, char separator, CsvLimits limits,
                                      Author author, Strings& notices) {
    std::string lines = withPlainLineEnds(text);
    return CsvParser(separator, limits, Blanks::KeptInRows)
        .parse(author == Author::User ? maskStrayQuotes(std::move(lines), separator, notices)
                                      : lines);
}

Result<std::vector<CsvRow>> readPastedCells(std::string_view text, CsvLimits limits) {
    // Whoever pastes sees the cells at once.
    Strings unsaid;
    ADJ_TRY(auto rows, CsvParser('\t', limits, Blanks::Kept)
                           .parse(maskStrayQuotes(withPlainLineEnds(text), '\t', unsaid)));
    fillDittos(rows, unsaid);
    return rows;
}

void fillDittos(std::span<CsvRow> rows, Strings& notices) {
    std::vector<int> filled;
    for (std::size_t row = 0; row < rows.size(); ++row) {
        Strings& cells = rows[row].cells;
        if (std::ranges::none_of(cells, isDitto)) {
            continue;
        }
        if (row == 0) {
            notices.push_back(fmt::format(
                "line {} has a ditto mark with nothing above it, which was kept as it is",
                rows[row].line));
            continue;
        }
        const Strings& above = rows[row - 1].cells;
        for (std::size_t column = 0; column < cells.size(); ++column) {
            if (isDitto(cells[column])) {
                cells[column] = column < above.size() ? above[column] : "";
            }
        }
        filled.push_back(rows[row].line);
    }
    if (!filled.empty()) {
        notices.push_back(
            fmt::format("{}: a ditto mark was read as the cell above", linesText(filled)));
    }
}

std::string linesText(const std::vector<int>& lines) {
    constexpr std::size_t mostNamed = 10;
    Strings numbers;
    for (const int line : std::span(lines).first(std::min(lines.size(), mostNamed))) {
        numbers.push_back(std::to_string(line));
    }
    if (lines.size() > mostNamed) {
        numbers.push_back(fmt::format("{} more", lines.size() - mostNamed));
    }
    return (lines.size() == 1 ? "line " : "lines ") + listed(numbers);
}

std::string csvLine(const Strings& cells) {
    std::string line;
    for (const auto& cell : cells) {
        const std::string safe = looksLikeFormula(cell) ? "'" + cell : cell;
        if (&cell != &cells.front()) {
            line += ',';
        }
        line += safe.find_first_of(",;\t\"\r\n") == std::string::npos
                    ? safe
                    : '"' + replaced(safe, "\"", "\"\"") + '"';
    }
    return line + '\n';
}

std::string forSpreadsheets(const std::string& csv) {
    return std::ranges::all_of(csv, [](unsigned char byte) { return byte < 0x80; })
               ? csv
               : "\ufeff" + csv;
}

} // namespace adjutant
