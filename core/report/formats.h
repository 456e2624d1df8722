#pragma once

#include "core/report/document.h"
#include "core/view/report.h"

namespace adjutant {

/// One file with its style and graphs inside.
std::string toHtml(const Document& document);
std::string toMarkdown(const Document& document);
std::string toCsv(const Report& report);
std::string toJsonLog(const Report& report);
/// A line an entry, with its reasons indented.
std::string toPlainText(const Report& report);

} // namespace adjutant
