#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace adjutant {

struct Inches {
    double value = 0;
    auto operator<=>(const Inches&) const = default;
};

/// Takes 7, 10.5, 10,5 and 10½", from 0 to 1000.
std::optional<Inches> parseInches(std::string_view text);

/// With its inch sign.
std::string inchesText(Inches inches);

inline double& soleField(Inches& inches) {
    return inches.value;
}

} // namespace adjutant
