#pragma once

#include "core/base/error.h"
#include "core/base/text.h"

#include <span>

namespace adjutant {

struct CsvRow {
    int line = 0;
    Strings cells;
    /// The places of the empty cells that are merged with the one on their left.
    std::vector<std::size_t> merged;

    bool operator==(const CsvRow&) const = default;
};

using CsvRows = std::vector<CsvRow>;

struct CsvLimits {
    std::size_t rows = 0;
    std::size_t columns = 0;
};

/// What Adjutant wrote is exact CSV, in which a quotation mark is never a slip or a ditto.
enum class Author { Adjutant, User };

/// The non-empty rows of UTF-8 text as any spreadsheet saves it, with cells trimmed. The separator
/// is the one under which some early row holds the most of `headings`. `notices` gains a sentence
/// wherever the reading is in doubt.
Result<std::vector<CsvRow>> readCsv(std::string_view text, const Strings& headings,
                                    CsvLimits limits, Author author, Strings& notices);

/// The non-empty rows of text with a known separator, each with as many cells as were written.
Result<std::vector<CsvRow>> readCells(std::string_view text, char separator, CsvLimits limits,
                                      Author author, Strings& notices);

/// Cells copied from a spreadsheet: tabs between them, empty cells kept, and dittos filled in.
Result<std::vector<CsvRow>> readPastedCells(std::string_view text, CsvLimits limits);

/// Gives each cell that is a ditto mark the value above it. `rows` are those under the header.
void fillDittos(std::span<CsvRow> rows, Strings& notices);

/// "line 3", "lines 3, 4 and 7", and for many, how many more.
std::string linesText(const std::vector<int>& lines);

/// One line of CSV. Text that a spreadsheet would run as a formula gets an apostrophe in front,
/// which readCsv takes off again.
std::string csvLine(const Strings& cells);

/// With a byte order mark if the text is not ASCII; without one, Excel reads it as Windows-1252.
std::string forSpreadsheets(const std::string& csv);

} // namespace adjutant
