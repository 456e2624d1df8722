#pragma once

// How each line of a game's rules was read, for its editor.

#include "core/charts/own/rulebook.h"

namespace adjutant::own {

/// What Adjutant will do with a line of the rules.
struct Remark {
    enum class Tone { Plain, Understood, Doubt };

    Tone tone = Tone::Plain;
    std::string text;
    /// The line with the suggested word in place; mostly empty.
    std::string mended;
};

/// The first fault in that row of the table, or with no row in the table; or else `otherwise`.
Remark remarkOn(const Faults& faults, const std::string& table,
                const std::optional<std::string>& row, Remark otherwise);
Remark remarkOn(const Rulebook& book, std::size_t stat);
Remark remarkOn(const Rulebook& book, const Modifier& modifier);

/// A result of a chart, with its line of the key if it has one.
struct KeyRow {
    std::string result;
    std::string meaning;
    /// Its row in the table of the key.
    std::optional<std::size_t> line;
    Remark remark;
};

/// The chart's codes, known or not, and its cells that are sentences.
std::vector<KeyRow> keyRowsOf(const Definition& chart, const Pack& pack);
/// The stats, their words and the charts, for a field to complete.
Strings namesIn(const Rulebook& book);

} // namespace adjutant::own
