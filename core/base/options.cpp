#include "core/base/options.h"

#include "core/base/numbers.h"

namespace adjutant {

std::optional<bool> parseYesNo(std::string_view text) {
    const std::string word = lowercase(trimmed(text));
    if (word == "yes" || word == "y" || word == "true" || word == "1") {
        return true;
    }
    if (word == "no" || word == "n" || word == "false" || word == "0") {
        return false;
    }
    return std::nullopt;
}

Result<> Options::read(const std::string& name, bool& value) const {
    if (const auto text = get(name)) {
        const auto answer = parseYesNo(*text);
        if (!answer) {
            return badInput("{} is yes or no, not {}", name, inQuotes(*text));
        }
        value = *answer;
    }
    return {};
}

Result<> Options::read(const std::string& name, int& value) const {
    if (const auto text = get(name)) {
        const auto number = parseInteger(*text);
        if (!number) {
            return badInput("{} must be a whole number up to a million, in plain digits, not {}",
                            name, inQuotes(*text));
        }
        value = *number;
    }
    return {};
}

} // namespace adjutant
