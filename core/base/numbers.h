#pragma once

#include <optional>
#include <string>
#include <string_view>

// Numbers as people write them, read and written alike under every locale.
namespace adjutant {

/// Takes 10.5, 10,5, 10½ and 10 1/2, with or without a sign; nothing above a million.
std::optional<double> parseDecimal(std::string_view text);
std::optional<int> parseInteger(std::string_view text);

/// At most two decimals, and no trailing zeros.
std::string decimalText(double value);
/// "+1", "-2", "0"
std::string signedText(int value);
/// Never rounds a possibility to 0% or a doubt to 100%.
std::string percentText(double chance);

/// Whether text such as "03-Jan" or "2026-03-01" looks like a spreadsheet's date.
bool looksLikeDate(std::string_view text);

} // namespace adjutant
