#pragma once

#include "core/tables/band.h"

// The headings of a user's chart that are figures. Bands of a roll are in core/tables/band.h.
namespace adjutant::own {

/// "3:2", "3-1", "1.5 to 1", "4:1+" or "1:2 or less", as the first divided by the second.
std::optional<double> parseRatio(std::string_view text);

/// Its two numbers, either of which may be 0.
std::optional<std::pair<double, double>> parseStrengths(std::string_view text);

/// The numbers of a heading: one, as in 6, 10½" and 12 cm, or a band's, as in 7-12 and 25+.
struct Span {
    double least = 0;
    double most = 0;
};

std::optional<Span> parseSpan(std::string_view text);

} // namespace adjutant::own
