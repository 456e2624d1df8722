#pragma once

#include <map>
#include <string>

namespace adjutant::test {

/// A zip file of these parts, by name.
std::string zipOf(const std::map<std::string, std::string>& parts);
/// A workbook of one sheet, from what stands within its worksheet. Style 1 is a date, 2 a time, 3
/// has a plus before it, 4 a plus after, 5 is a fraction, and the shared strings are "Miss" and "2
/// hits" with a raised 1.
std::string xlsxOf(const std::string& worksheet);
/// The same from the rows of its table. The text style "up" is raised.
std::string odsOf(const std::string& rows);

} // namespace adjutant::test
