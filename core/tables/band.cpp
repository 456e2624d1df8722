#include "core/tables/band.h"

#include "core/base/numbers.h"

#include <algorithm>
#include <numeric>

namespace adjutant {

namespace {

constexpr int largestInBand = 9999;

std::optional<int> bandNumber(std::string_view text) {
    text = trimmed(text);
    // Percentile dice show a hundred as 00.
    const auto number = text == "00" ? 100 : parseInteger(text);
    const bool plain = text.find_first_of("./ ") == std::string_view::npos;
    return number && plain && std::abs(*number) <= largestInBand ? number : std::nullopt;
}

std::optional<Band> openBand(std::string_view text) {
    struct Form {
        std::string_view before;
        std::string_view after;
        bool upwards;
        int step = 0;
    };

    static constexpr auto forms = std::to_array<Form>({{"", "+", true},
                                                       {"", "or more", true},
                                                       {"", "or higher", true},
                                                       {"", "or greater", true},
                                                       {"", "or above", true},
                                                       {"", "or over", true},
                                                       {"", "and up", true},
                                                       {"", "and over", true},
                                                       {"≥", "", true},
                                                       {">=", "", true},
                                                       {">", "", true, 1},
                                                       {"over", "", true, 1},
                                                       {"more than", "", true, 1},
                                                       {"", "-", false},
                                                       {"", "or less", false},
                                                       {"", "or lower", false},
                                                       {"", "or fewer", false},
                                                       {"", "or below", false},
                                                       {"", "or under", false},
                                                       {"", "and under", false},
                                                       {"up to", "", false},
                                                       {"≤", "", false},
                                                       {"<=", "", false},
                                                       {"<", "", false, -1},
                                                       {"under", "", false, -1},
                                                       {"less than", "", false, -1}});
    for (const auto& [before, after, upwards, step] : forms) {
        if (!text.starts_with(before) || !text.ends_with(after)) {
            continue;
        }
        if (const auto number = bandNumber(
                text.substr(before.size(), text.size() - before.size() - after.size()))) {
            return upwards ? Band{.least = *number + step} : Band{.most = *number + step};
        }
    }
    return std::nullopt;
}

std::optional<Band> closedBand(std::string_view text) {
    for (const std::string_view between : {"to", "..", "-"}) {
        // The first character may be a sign.
        const auto at = text.find(between, 1);
        if (at == std::string_view::npos) {
            continue;
        }
        const std::string_view first = trimmed(text.substr(0, at));
        const auto from = first == "00" ? 0 : bandNumber(first);
        auto to = bandNumber(text.substr(at + between.size()));
        // A D10 shows ten as 0.
        to = from > 1 && from < 10 && to == 0 ? 10 : to;
        // A table of differences may count down, as in -1 to -3; 3-1 is odds.
        if (from && to && (from <= to || *to < 0 || between == "to")) {
            return Band{std::min(from, to), std::max(from, to)};
        }
    }
    return std::nullopt;
}

std::optional<Band> singleBand(std::string_view text) {
    if (const auto number = bandNumber(text)) {
        return Band{number, number};
    }
    const auto open = openBand(text);
    return open ? open : closedBand(text);
}

CellFormat<int> bandEndCell(std::optional<int> Band::* end, int least, int most,
                            std::string_view such) {
    CellFormat<int> format = wholeNumber(least, most);
    format.tidy = [number = format.parse](std::string_view text) {
        return number(text) ? std::to_string(*number(text)) : bandText(parseBand(text).value());
    };
    format.parse = [=, number = format.parse](std::string_view text) {
        const auto value = number(text) ? number(text) : parseBand(text).value_or(Band{}).*end;
        return value >= least && value <= most ? value : std::nullopt;
    };
    format.example += fmt::format(", or a band such as {}", such);
    return format;
}

} // namespace

std::optional<std::vector<Band>> parseBands(std::string_view text) {
    // Most cells that are asked are words.
    if (text.find_first_of("0123456789") == std::string_view::npos) {
        return std::nullopt;
    }
    std::string plain = lowercase(withoutFootnoteMark(trimmed(text)));
    // A footnote's mark.
    while (plain.ends_with('*')) {
        plain.pop_back();
    }
    for (const std::string_view dash : {"–", "—", "−", "‑", "‒"}) {
        plain = replaced(std::move(plain), dash, "-");
    }
    if (const auto band = plain.find(',') == std::string::npos ? singleBand(plain) : std::nullopt) {
        return std::vector{*band};
    }
    std::vector<Band> bands;
    for (const auto& piece : split(replaced(plain, " or ", ","), ",")) {
        const auto band = singleBand(piece);
        if (!band) {
            return std::nullopt;
        }
        if (!bands.empty() && bands.back().most && band->least == *bands.back().most + 1) {
            bands.back().most = band->most;
        } else {
            bands.push_back(*band);
        }
    }
    return bands.empty() ? std::nullopt : std::optional(bands);
}

std::optional<Band> parseBand(std::string_view text) {
    const auto bands = parseBands(text);
    return bands && bands->size() == 1 && bands->front() != Band{} ? std::optional(bands->front())
                                                                   : std::nullopt;
}

std::string bandText(const Band& band) {
    const auto& [least, most] = band;
    if (!least) {
        return most ? fmt::format("{} or less", *most) : "less";
    }
    if (!most || most == least) {
        return fmt::format("{}{}", *least, most ? "" : "+");
    }
    return fmt::format("{}{}{}", *least, *least < 0 ? " to " : "-", *most);
}

std::optional<BandClash> firstClash(std::span<const Band> bands) {
    std::vector<std::size_t> order(bands.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](std::size_t place) { return bands[place].least; });
    for (std::size_t i = 1; i < order.size(); ++i) {
        const Band& lower = bands[order[i - 1]];
        const Band& upper = bands[order[i]];
        if (!lower.most || upper.least <= lower.most) {
            const auto most = lower.most && upper.most ? std::min(lower.most, upper.most)
                                                       : std::max(lower.most, upper.most);
            return BandClash{order[i - 1], order[i], true, {upper.least, most}};
        }
        if (*upper.least > *lower.most + 1) {
            return BandClash{order[i - 1], order[i], false, {*lower.most + 1, *upper.least - 1}};
        }
    }
    return std::nullopt;
}

std::string clashText(const BandClash& clash, const std::string& lower, const std::string& upper) {
    return fmt::format("the bands {} and {} {} {}", inQuotes(lower), inQuotes(upper),
                       clash.overlap ? "overlap: both hold" : "leave a gap: no band holds",
                       bandText(clash.numbers));
}

std::size_t bandFor(std::span<const Band> bands, int number) {
    auto found = std::ranges::find_if(bands, [&](const Band& band) { return band.holds(number); });
    if (found == bands.end()) {
        found = std::ranges::min_element(bands, {}, &Band::least);
        found = number < found->least ? found : std::ranges::max_element(bands, {}, &Band::least);
    }
    return found - bands.begin();
}

CellFormat<int> atLeastCell(int least, int most) {
    return bandEndCell(&Band::least, least, most, "8+");
}

CellFormat<int> atMostCell(int least, int most) {
    return bandEndCell(&Band::most, least, most, "1-2");
}

} // namespace adjutant
