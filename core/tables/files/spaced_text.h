#pragma once

#include "core/base/files/csv.h"

namespace adjutant {

/// The rows of a table whose columns only spaces part, as in the text of a PDF.
std::vector<CsvRow> readSpacedRows(std::string_view text);

} // namespace adjutant
