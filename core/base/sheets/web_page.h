#pragma once

#include "core/base/sheets/workbook.h"

namespace adjutant {

/// Whether the text is HTML with a table, and not some cell that only speaks of one.
bool holdsWebTable(std::string_view text);
/// Its tables one under another, with the words between them. Nothing that it names is fetched.
Result<Worksheet> readWebPage(std::string_view html);

} // namespace adjutant
