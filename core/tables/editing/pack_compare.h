#pragma once

#include "core/tables/chart_set.h"

namespace adjutant {

/// A line for each value, row and column in which the packs differ.
Strings differences(const Pack& was, const Pack& now);
/// For the log: the differences as sentences if they are few, or else their number.
std::string changeInWords(const Pack& was, const Pack& now);
/// Which of the two is newer, by the dates on their info strips.
std::string compareRevisions(const ChartInfo& present, const ChartInfo& incoming);

} // namespace adjutant
