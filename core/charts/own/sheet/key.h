#pragma once

#include "core/charts/own/rulebook.h"

namespace adjutant::own {

/// Reads the key, and gives each chart the meanings of its results.
void readResults(Rulebook& book, const Pack& pack, Faults& faults);
/// The book's names with the modifiers of this chart, or with null of every chart.
Vocabulary vocabularyFor(const Rulebook& book, const Definition* chart);

/// A cell as the key reads it.
struct Codes {
    /// Each line that it names, and that line's meaning with the cell's numbers in place.
    std::vector<std::pair<const KeyLine*, std::string>> known;
    Strings unknown;
};

Codes codesIn(const Rulebook& book, const ChartId& chart, const std::string& cell);
/// Of a cell, or of what an umpire puts in its place. Null where results are only words.
Result<MeaningPtr> meaningOf(const Definition& chart, const std::string& result);

} // namespace adjutant::own
