#pragma once

#include "core/base/files/csv.h"

namespace adjutant {

/// Whether some early line is the rule under a Markdown table's headings.
bool holdsMarkdownTable(std::string_view text);
/// The rows of a Markdown table, without its rules, links and emphasis. A row is cut off one cell
/// past `mostColumns`.
std::vector<CsvRow> readMarkdownRows(std::string_view text, std::size_t mostColumns);

} // namespace adjutant
