#pragma once

#include <optional>
#include <string>
#include <string_view>

// Numbers as people write them, read and written alike under every locale.
namespace adjutant {

/// Takes 10.5, 10,5, 10½ and 10 1/2, with or without a sign; nothing above a million, and no 1,000.
std::optional<double> parseDecimal(std::string_view text);
std::optional<int> parseInteger(std::string_view text);

/// Why a number such as 1,000 is not taken, for a message; empty for any other text.
std::string doubtAbout(std::string_view text);

/// At most two decimals, and no trailing zeros.
std::string decimalText(double value);
/// "+1", "-2", "0"
std::string signedText(int value);
/// Never rounds a possibility to 0% or a doubt to 100%.
std::string percentText(double chance);
/// The same to three decimals. `isOneOfSeveral` says that it is neither certain nor impossible,
/// however near.
std::string finePercentText(double chance, bool isOneOfSeveral);

enum class DateLikeness {
    None,
    /// 2/1/95 may be a date, or a battalion.
    Perhaps,
    /// 03-Jan, 2026-03-01, 3/1/2026
    Surely
};

/// How far the text looks like what a spreadsheet makes of 3-1.
DateLikeness dateLikeness(std::string_view text);

} // namespace adjutant
