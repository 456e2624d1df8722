#pragma once

#include "core/tables/cell_format.h"

#include <optional>
#include <span>
#include <vector>

namespace adjutant {

/// A run of whole numbers. An end that is missing is open.
struct Band {
    std::optional<int> least;
    std::optional<int> most;

    bool holds(int number) const {
        return number >= least.value_or(number) && number <= most.value_or(number);
    }

    auto operator<=>(const Band&) const = default;
};

/// Takes 3, 1-5, 2,3, 9+, ≥9, 2 or less, <3, -3 to -1 and 96-00, and lists of these such as 2,12.
std::optional<std::vector<Band>> parseBands(std::string_view text);
/// Only what comes to one band.
std::optional<Band> parseBand(std::string_view text);
/// "3", "3-8", "9+", "2 or less", "-3 to -1"
std::string bandText(const Band& band);

/// Two bands, by their places, that do not meet as they should.
struct BandClash {
    std::size_t lower = 0;
    std::size_t upper = 0;
    bool overlap = false;
    /// The numbers that both hold, or that neither does.
    Band numbers;
};

/// The lowest gap or overlap. The bands may be in any order.
std::optional<BandClash> firstClash(std::span<const Band> bands);
/// "1-3 and 5-6 leave a gap: no band holds 4"
std::string clashText(const BandClash& clash, const std::string& lower, const std::string& upper);

/// The place of the band that holds the number; beyond either end, that of the end band.
std::size_t bandFor(std::span<const Band> bands, int number);

/// A number to reach, which may be written as a band: 8, 8+ or 8-10.
CellFormat<int> atLeastCell(int least, int most);
/// A number not to pass: 2, 1-2 or 2 or less.
CellFormat<int> atMostCell(int least, int most);

} // namespace adjutant
