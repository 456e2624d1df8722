#include "core/rules/republic/tables/values.h"

#include "core/base/numbers.h"

namespace adjutant::republic {

Hits& Hits::operator+=(const Hits& more) {
    morale += more.morale;
    bases += more.bases;
    panic += more.panic;
    return *this;
}

std::optional<Hits> parseHits(std::string_view text) {
    if (isDash(text) || text == "0") {
        return Hits{};
    }
    Hits hits;
    std::string digits;
    for (const char letter : lowercase(text)) {
        int* const kind =
            letter == 'm' ? &hits.morale
                          : (letter == 'b' ? &hits.bases : (letter == 'p' ? &hits.panic : nullptr));
        if (letter >= '0' && letter <= '9' && digits.size() < 2) {
            digits += letter;
        } else if (kind != nullptr && *kind == 0 && !digits.empty()) {
            *kind = std::stoi(std::exchange(digits, ""));
        } else if (letter != ' ' && !(digits.empty() && (letter == ',' || letter == '+'))) {
            return std::nullopt;
        }
    }
    return digits.empty() && hits.any() ? std::optional(hits) : std::nullopt;
}

std::string hitsText(const Hits& hits) {
    const auto part = [](int count, char kind) {
        return count > 0 ? fmt::format("{}{}", count, kind) : "";
    };
    return hits.any()
               ? join({part(hits.morale, 'M'), part(hits.panic, 'P'), part(hits.bases, 'B')}, " ")
               : "-";
}

std::string hitsInWords(const Hits& hits) {
    const auto part = [](int count, std::string_view kind) {
        return count > 0 ? counted(count, kind) : "";
    };
    return hits.any() ? listed({part(hits.morale, "morale hit"), part(hits.panic, "panic hit"),
                                part(hits.bases, "base hit")})
                      : "no effect";
}

Worsened worsen(Morale morale, int hits) {
    const int total = toInt(morale) + hits;
    const int worst = toInt(Morale::Demoralized);
    return {static_cast<Morale>(std::clamp(total, 0, worst)), std::max(0, total - worst)};
}

} // namespace adjutant::republic
