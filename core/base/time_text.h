#pragma once

#include <chrono>
#include <string>

namespace adjutant {

/// "27 January 2025", in the local time zone.
std::string dateText(std::chrono::sys_seconds time);
/// "2025-01-27T18:30:00Z"
std::string isoText(std::chrono::sys_seconds time);

} // namespace adjutant
