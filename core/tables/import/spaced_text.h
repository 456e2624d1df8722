#pragma once

#include "core/tables/import/text_rows.h"

namespace adjutant {

/// Adds the rows of a sheet whose columns only spaces part, as in the text of a PDF.
void readSpacedRows(const std::vector<std::string_view>& lines, SheetRows& read);

} // namespace adjutant
