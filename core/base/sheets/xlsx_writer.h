#pragma once

#include "core/base/sheets/workbook.h"

namespace adjutant {

/// A workbook in which every cell is text, so that a spreadsheet makes no date of 3-1 and runs no
/// formula. The first row of each sheet is its headings. A name that no tab can have stands in a
/// row above them instead, with `ending` after it.
Result<std::string> xlsxBytes(const std::vector<Worksheet>& sheets, std::string_view ending);

} // namespace adjutant
