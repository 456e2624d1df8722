#include "core/report/printouts.h"

#include <algorithm>

namespace adjutant {

namespace {

block::Table printable(const DisplayTable& table) {
    block::Table printed{.centred = true};
    for (const auto& row : table) {
        block::Cells& cells =
            &row == &table.front() ? printed.headings : printed.rows.emplace_back();
        for (const DisplayCell& cell : row) {
            cells.push_back({cell.standIn ? replaced(cell.text, "?", "") : cell.text, cell.heading,
                             cell.standIn});
        }
    }
    return printed;
}

/// A table that is too wide for the page comes in parts, each with the names of the rows.
std::vector<DisplayTable> inParts(const DisplayTable& table) {
    constexpr std::size_t lettersAcross = 110;
    const auto lettersIn = [&](std::size_t column) {
        std::size_t most = 0;
        for (const auto& row : table) {
            for (const std::string& word : split(row.at(column).text, " \n")) {
                most = std::max(most, charactersIn(word));
            }
        }
        return most + 1;
    };
    std::vector<DisplayTable> parts;
    for (std::size_t column = 0, used = 0; column < table.front().size(); ++column) {
        if (parts.empty() ||
            (used + lettersIn(column) > lettersAcross && parts.back().front().size() > 1)) {
            parts.emplace_back();
            for (const auto& row : table) {
                parts.back().push_back({row.front()});
            }
            used = lettersIn(0);
        }
        for (std::size_t row = 0; column > 0 && row < table.size(); ++row) {
            parts.back()[row].push_back(table[row][column]);
        }
        used += column > 0 ? lettersIn(column) : 0;
    }
    return parts;
}

using Layout = block::Boxes::Layout;

block::Boxes boxesOf(const Reference& sections, Layout layout) {
    block::Boxes all{layout};
    for (const auto& [title, notes, tables, lists] : sections) {
        block::Box& box = all.boxes.emplace_back(block::Box{title});
        Words method;
        for (const std::string& note : notes) {
            if (!note.empty()) {
                if (!method.empty()) {
                    method.push_back({layout == Layout::Packed ? " " : "\n"});
                }
                std::ranges::move(fromMarked(note), std::back_inserter(method));
                method.push_back({note.ends_with('.') ? "" : "."});
            }
        }
        if (!method.empty()) {
            box.parts.emplace_back(block::Paragraph{std::move(method)});
        }
        for (const DisplayTable& table : tables) {
            std::ranges::transform(inParts(table), std::back_inserter(box.parts), printable);
        }
        std::ranges::transform(lists, std::back_inserter(box.parts), printable);
    }
    return all;
}

} // namespace

Document chartSheet(const QuickReference& reference) {
    const ChartSet& charts = *reference.charts;
    Document document{charts.info.title + ": quick reference"};
    document.fillsPages = true;
    Words key = charts.standIns() > 0 ? standInKey("What is") : Words{};
    key.push_back({join({charts.info.notice, charts.info.strip()}, " ")});
    // Charts that have an order of play keep it.
    const Layout layout = charts.phases.empty() ? Layout::Packed : Layout::SideBySide;
    document.blocks = {block::Heading{1, document.title}, block::Paragraph{key, true},
                       boxesOf(reference.ofRules, layout)};
    if (!reference.ofUser.empty()) {
        if (reference.hasHouseCharts) {
            document.blocks.emplace_back(block::Heading{1, "House charts", true});
        }
        document.blocks.emplace_back(boxesOf(reference.ofUser, Layout::SideBySide));
    }
    return document;
}

} // namespace adjutant
