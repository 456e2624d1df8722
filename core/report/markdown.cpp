#include "core/base/numbers.h"
#include "core/report/formats.h"

namespace adjutant {
namespace {

/// No line starts with users' text, so only what has a meaning within a line needs escaping.
std::string escapedMarkdown(std::string_view text) {
    std::string safe;
    for (const char letter : text) {
        if (letter == '<' || letter == '>' || letter == '&') {
            safe += letter == '<' ? "&lt;" : (letter == '>' ? "&gt;" : "&amp;");
        } else if (letter == '\n') {
            safe += " / ";
        } else {
            if (std::string_view("\\`*_[]|~#$@").find(letter) != std::string_view::npos) {
                safe += '\\';
            }
            safe += letter;
        }
    }
    return safe;
}

std::string tableLine(const Strings& cells) {
    std::string line = "|";
    for (const auto& cell : cells) {
        line += " " + escapedMarkdown(cell) + " |";
    }
    return line + "\n";
}

struct MarkdownBlock {
    std::string operator()(const block::Heading& heading) const {
        return fmt::format("\n{} {}\n", std::string(heading.level, '#'),
                           escapedMarkdown(heading.text));
    }

    std::string operator()(const block::Paragraph& paragraph) const {
        const bool likeAList = paragraph.text.find_first_of("-+=") == 0;
        return fmt::format("\n{}{}\n", likeAList ? "\\" : "", escapedMarkdown(paragraph.text));
    }

    std::string operator()(const block::LogEntry& entry) const {
        std::string text = fmt::format("- **{0}.** {1}{2}{1}", entry.number,
                                       entry.struck ? "~~" : "", escapedMarkdown(entry.sentence));
        if (!entry.footnote.empty()) {
            text += " *(" + escapedMarkdown(entry.footnote) + ")*";
        }
        if (!entry.reasons.empty()) {
            text += "\n  - Why: " + escapedMarkdown(join(entry.reasons, " · "));
        }
        return text + "\n";
    }

    std::string operator()(const block::Table& table) const {
        std::string text =
            "\n" + tableLine(table.headings) + tableLine(Strings(table.headings.size(), "---"));
        for (const auto& row : table.rows) {
            Strings cells;
            for (const block::TableCell& cell : row) {
                cells.push_back(cell.track ? trackText(*cell.track) : cell.text);
            }
            text += tableLine(cells);
        }
        return text;
    }

    /// A forum shows no drawing, so the graph's figures stand in a table.
    std::string operator()(const block::Graph& graph) const {
        block::Table table{{graph.title}};
        for (const block::Curve& curve : graph.curves) {
            table.headings.push_back(curve.name);
        }
        for (std::size_t i = 0; i < graph.labels.size(); ++i) {
            auto& row = table.rows.emplace_back(1, block::TableCell{graph.labels[i]});
            for (const block::Curve& curve : graph.curves) {
                row.push_back({curve.values[i] ? decimalText(*curve.values[i]) : ""});
            }
        }
        return (*this)(table);
    }
};

} // namespace

std::string toMarkdown(const Document& document) {
    std::string text;
    bool inList = false;
    for (const Block& part : document.blocks) {
        const bool isEntry = std::holds_alternative<block::LogEntry>(part);
        if (!std::exchange(inList, isEntry) && isEntry) {
            text += "\n";
        }
        text += std::visit(MarkdownBlock(), part);
    }
    return text.substr(text.starts_with('\n') ? 1 : 0);
}

} // namespace adjutant
