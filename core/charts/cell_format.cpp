#include "core/charts/cell_format.h"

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

bool isDash(std::string_view text) {
    return text == "-" || text == "–" || text == "—" || text == "−";
}

} // namespace adjutant
