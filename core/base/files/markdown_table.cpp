#include "core/base/files/markdown_table.h"

namespace adjutant {

std::vector<CsvRow> readMarkdownRows(std::string_view text, std::size_t mostColumns) {
    std::vector<CsvRow> rows;
    int number = 0;
    for (const std::string_view whole : linesIn(text)) {
        ++number;
        std::string line(trimmed(whole));
        if (line.find_first_not_of("|-:+ ") == std::string::npos || line.starts_with("```")) {
            continue;
        }
        // No line holds a line feed, so one can stand for an escaped bar.
        line = replaced(replaced(std::move(line), "\\|", "\n"), "**", "");
        line.erase(0, line.starts_with('|') ? 1 : 0);
        Strings& cells = rows.emplace_back(CsvRow{number}).cells;
        for (std::size_t from = 0; from < line.size() && cells.size() <= mostColumns;) {
            const std::size_t to = std::min(line.find('|', from), line.size());
            cells.emplace_back(trimmed(replaced(line.substr(from, to - from), "\n", "|")));
            from = to + 1;
        }
    }
    return rows;
}

} // namespace adjutant
