#pragma once

#include "core/base/ids.h"

#include <optional>

namespace adjutant {

/// Any name that ICU knows, such as windows-1250.
using Encoding = Id<struct EncodingTag>;

struct DecodedText {
    /// UTF-8.
    std::string text;
    /// Empty for sound Unicode. Any other reading may be wrong, and the user must be told of it.
    std::string notice;
};

/// In the encoding given, or else in the one that ICU detects. A file that is no text is refused.
Result<DecodedText> decodeText(std::string_view bytes, const std::optional<Encoding>& given = {});

} // namespace adjutant
