#pragma once

#include "core/base/files/csv.h"

namespace adjutant {

/// The rows of a Markdown table, without its rules and emphasis. A row is cut off one cell past
/// `mostColumns`.
std::vector<CsvRow> readMarkdownRows(std::string_view text, std::size_t mostColumns);

} // namespace adjutant
