#pragma once

#include "core/base/sheets/workbook.h"

#include <map>

namespace adjutant {

/// A sheet as cells, before any sense is made of them.
struct SheetRows {
    /// A row of no cells stands for a run of blank lines.
    CsvRows rows;
    Strings notices;
    /// By line: why the cells there could as well have been parted otherwise.
    std::map<int, std::string> doubts;
};

/// Text is parted as Markdown, at tabs, commas or semicolons, or else at spaces.
Result<SheetRows> rowsOf(const Worksheet& sheet);

} // namespace adjutant
