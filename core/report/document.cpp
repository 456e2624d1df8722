#include "core/report/document.h"

#include <fmt/format.h>

#include <algorithm>

namespace adjutant {

std::size_t block::Table::columns() const {
    std::size_t most = headings.size();
    for (const Cells& row : rows) {
        most = std::max(most, row.size());
    }
    return most;
}

std::vector<std::size_t> block::Graph::labelled() const {
    const std::size_t longest = std::ranges::max(labels, {}, &std::string::size).size();
    constexpr double lettersAcross = 80;
    const double gap = static_cast<double>((labels.size() - 1) * (longest + 2)) / lettersAcross;
    std::vector<std::size_t> shown;
    for (std::size_t i = 0; i < labels.size(); ++i) {
        if (!labels[i].empty() && (shown.empty() || static_cast<double>(i - shown.back()) >= gap)) {
            shown.push_back(i);
        }
    }
    return shown;
}

block::Cells cellsOf(const Strings& texts, bool bold) {
    block::Cells cells;
    cells.reserve(texts.size());
    for (const auto& text : texts) {
        cells.push_back({text, bold});
    }
    return cells;
}

block::Paragraph paragraphOf(std::string text, bool quiet) {
    return {{{std::move(text)}}, quiet};
}

Words standInKey(const std::string& subject) {
    return {{subject + " "},
            {.text = "marked like this", .standIn = true},
            {" rests on a stand-in: a chart value that is not the publisher's. "}};
}

std::string trackText(const Track& track) {
    constexpr int mostBoxes = 30;
    if (track.boxes > mostBoxes) {
        return fmt::format("{} of {}", track.crossed, track.boxes);
    }
    std::string text;
    for (int box = 0; box < track.boxes; ++box) {
        text += box < track.crossed ? "☒" : "☐";
    }
    return text;
}

} // namespace adjutant
