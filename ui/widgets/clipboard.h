#pragma once

#include <string>

namespace adjutant::ui {

/// What was copied, as a file would hold it: the page if it has a table, and else the text, the
/// picture or the copied file. `readWorkbook` makes sense of it.
std::string clipboardBytes();

} // namespace adjutant::ui
