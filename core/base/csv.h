#pragma once

#include "core/base/error.h"
#include "core/base/text.h"

namespace adjutant {

struct CsvRow {
    int line = 0;
    Strings cells;
};

struct CsvLimits {
    std::size_t rows = 0;
    std::size_t columns = 0;
};

/// The non-empty rows of a file as any spreadsheet saves it, with cells trimmed.
/// The separator is the one under which some early row holds the most of `headings`.
Result<std::vector<CsvRow>> readCsv(std::string_view bytes, const Strings& headings,
                                    CsvLimits limits);

/// Cells copied from a spreadsheet: tabs between them, and empty cells kept.
Result<std::vector<CsvRow>> readPastedCells(std::string_view text, CsvLimits limits);

/// One line of CSV. Text that a spreadsheet would run as a formula gets an apostrophe in front,
/// which readCsv takes off again.
std::string csvLine(const Strings& cells);

/// With a byte order mark if the text is not ASCII; without one, Excel reads it as Windows-1252.
std::string forSpreadsheets(const std::string& csv);

} // namespace adjutant
