#pragma once

#include "core/base/error.h"

#include <optional>
#include <string>

namespace adjutant {

/// Minutes since midnight.
enum class TimeOfDay : int {};

inline constexpr int minutesADay = 24 * 60;

/// Takes 12:40, 12.40, 12h40, 1240, 2 pm and noon, and 12:40:00 as a spreadsheet writes it.
std::optional<TimeOfDay> parseTimeOfDay(std::string_view text);
/// "09:20"
std::string timeText(TimeOfDay time);

/// Months since the start of year 0.
enum class Month : int {};

/// Takes October 1805, Oct 1805 and 1805-10.
std::optional<Month> parseMonth(std::string_view text);
/// "October 1805"
std::string monthText(Month month);

} // namespace adjutant
