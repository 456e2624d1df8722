#include "core/tables/cell_format.h"

#include "core/base/numbers.h"
#include "core/base/options.h"

namespace adjutant {

CellFormat<int> wholeNumber(int least, int most) {
    return {[=](std::string_view text) {
                const auto value = parseInteger(text);
                return value && *value >= least && *value <= most ? value : std::nullopt;
            },
            [](int value) { return std::to_string(value); },
            fmt::format("a whole number from {} to {}", least, most)};
}

CellFormat<bool> yesOrNo() {
    return {parseYesNo, [](bool yes) { return yes ? "yes" : "no"; }, "yes or no"};
}

CellFormat<std::string> anyText() {
    return {[](std::string_view text) { return std::string(text); }, std::identity(), "any text"};
}

CellFormat<std::string> oneOf(const Strings& names) {
    return {[names](std::string_view text) {
                const auto found = std::ranges::find(names, matchKey(text), matchKey);
                return found == names.end() ? std::nullopt : std::optional(*found);
            },
            std::identity(), "one of " + join(names)};
}

bool isDash(std::string_view text) {
    return text == "-" || text == "–" || text == "—" || text == "−";
}

} // namespace adjutant
