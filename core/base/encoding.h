#pragma once

#include "core/base/error.h"

#include <string_view>

namespace adjutant {

/// Text saved as UTF-8, UTF-16, UTF-32 or Windows-1252, as UTF-8 with "\n" line ends.
/// Workbooks and other binary files are refused with what to do instead.
Result<std::string> decodeText(std::string_view bytes);

} // namespace adjutant
