#include "core/tables/inches.h"

#include "core/base/numbers.h"
#include "core/base/text.h"

namespace adjutant {

std::optional<Inches> parseInches(std::string_view text) {
    constexpr double farthest = 1000;
    text = trimmed(text);
    for (const std::string_view unit : {"\"", "”", "″", "''", "inches", "inch", "in"}) {
        if (text.ends_with(unit)) {
            text.remove_suffix(unit.size());
        }
    }
    const auto value = parseDecimal(text);
    return value && *value >= 0 && *value <= farthest ? std::optional(Inches{*value})
                                                      : std::nullopt;
}

std::string inchesText(Inches inches) {
    return decimalText(inches.value) + '"';
}

} // namespace adjutant
