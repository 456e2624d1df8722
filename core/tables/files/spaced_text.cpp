#include "core/tables/files/spaced_text.h"

#include "core/tables/band.h"
#include "core/tables/files/pack_files.h"

#include <algorithm>
#include <span>

namespace adjutant {

namespace {

Strings atWideGaps(const std::string& line) {
    return split(replaced(line, "  ", "\t"), "\t");
}

/// A band such as "2 or less" is one cell. So is "Falls back", once `joinLowercase` is asked for.
Strings atSpaces(const std::string& line, bool joinLowercase) {
    const Strings words = split(line, " ");
    Strings cells;
    for (auto word = words.begin(); word != words.end() && cells.size() <= mostTableColumns;) {
        auto length = std::min<std::ptrdiff_t>(3, words.end() - word);
        const auto isPhrase = [&] {
            const std::string phrase = join(Strings(word, word + length), " ");
            return phrase.find_first_of("otau≥≤<>") != std::string::npos && parseBand(phrase);
        };
        while (length > 1 && !isPhrase()) {
            --length;
        }
        const std::string cell = join(Strings(word, word + length), " ");
        if (joinLowercase && cells.size() > 1 && cell[0] >= 'a' && cell[0] <= 'z') {
            cells.back() += " " + cell;
        } else {
            cells.push_back(cell);
        }
        word += length;
    }
    return cells;
}

bool startsWithBand(const CsvRow& row) {
    return parseBands(row.cells.front()).has_value();
}

bool hasBandHeadings(const CsvRow& row) {
    return row.cells.size() > 1 && parseBands(row.cells.back()) && !startsWithBand(row);
}

} // namespace

std::vector<CsvRow> readSpacedRows(std::string_view text) {
    const Strings lines = split(text, "\r\n");
    const bool wide =
        std::ranges::count_if(lines, [](const auto& line) { return atWideGaps(line).size() > 1; }) *
            2 >
        std::ssize(lines);
    std::vector<CsvRow> rows;
    for (const std::string& line : lines) {
        rows.push_back(
            {static_cast<int>(rows.size()) + 1, wide ? atWideGaps(line) : atSpaces(line, false)});
    }
    auto header =
        std::ranges::find_if(rows, [](const CsvRow& row) { return row.cells.size() > 1; });
    // A title has spaces too, so the headings are told by the bands below or among them.
    if (const auto banded = std::ranges::find_if(rows, startsWithBand);
        !wide && banded != rows.end()) {
        header = banded == rows.begin() || std::none_of(banded + 1, rows.end(), startsWithBand)
                     ? banded
                     : banded - 1;
    } else if (!wide && std::ranges::any_of(rows, hasBandHeadings)) {
        header = std::ranges::find_if(rows, hasBandHeadings);
    }
    if (header == rows.end()) {
        return rows;
    }
    for (auto title = rows.begin(); title != header; ++title) {
        title->cells = {lines[title->line - 1]};
    }
    const std::span body(header + 1, rows.end());
    const bool headless = startsWithBand(*header) && std::ranges::all_of(body, startsWithBand);
    if (!headless && !body.empty() && (wide || header->cells.size() > 2) &&
        std::ranges::all_of(body, [&](const CsvRow& row) {
            return row.cells.size() == header->cells.size() + 1;
        })) {
        header->cells.insert(header->cells.begin(), "");
    }
    const std::size_t width = headless ? 2 : header->cells.size();
    for (CsvRow& row : std::span(header, rows.end())) {
        if (!wide && row.cells.size() > width) {
            row.cells = width > 2
                            ? atSpaces(lines[row.line - 1], true)
                            : Strings{row.cells[0],
                                      join(Strings(row.cells.begin() + 1, row.cells.end()), " ")};
        }
    }
    return rows;
}

} // namespace adjutant
