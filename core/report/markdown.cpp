#include "core/base/numbers.h"
#include "core/report/formats.h"

namespace adjutant {
namespace {

/// The web address with which the text starts, without the sentence's own punctuation.
std::string_view linkAtStartOf(std::string_view text) {
    if (!text.starts_with("https://") && !text.starts_with("http://")) {
        return {};
    }
    for (const std::string_view end :
         {" ", "\t", "\r", "\n", "<", ">", "|", "\"", "`", "”", "’", "»", "«", "…"}) {
        text = text.substr(0, text.find(end));
    }
    while (std::string_view(".,;:!?*_~']").find(text.back()) != std::string_view::npos ||
           (text.back() == ')' && std::ranges::count(text, ')') > std::ranges::count(text, '('))) {
        text.remove_suffix(1);
    }
    return text.ends_with("://") ? std::string_view() : text;
}

/// Of what has a meaning within a line; see also asLine.
std::string escapedMarkdown(std::string_view text) {
    std::string safe;
    for (; !text.empty(); text.remove_prefix(1)) {
        const char letter = text.front();
        if (const auto link = linkAtStartOf(text); !link.empty()) {
            safe += fmt::format("<{}>", link);
            text.remove_prefix(link.size() - 1);
        } else if (letter == '<' || letter == '>' || letter == '&') {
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

/// So that users' text starts no list.
std::string asLine(std::string text) {
    const auto afterDigits = text.find_first_not_of("0123456789");
    if (afterDigits != std::string::npos &&
        std::string_view(afterDigits == 0 ? "-+=" : ".)").find(text[afterDigits]) !=
            std::string_view::npos) {
        text.insert(afterDigits, "\\");
    }
    return "\n" + text + "\n";
}

/// Markdown has no underline, so a stand-in is in italics.
std::string markdownOf(const Words& words) {
    std::string text;
    for (const Run& run : words) {
        const std::string stars(run.text.empty() ? 0 : (run.bold ? 2 : 0) + (run.standIn ? 1 : 0),
                                '*');
        text += fmt::format("{0}{1}{0}", stars, escapedMarkdown(run.text));
    }
    return std::string(trimmed(text));
}

std::string tableLine(block::Cells cells, std::size_t columns) {
    cells.resize(columns);
    std::string line = "|";
    for (const auto& [text, bold, standIn, track] : cells) {
        line += " " + markdownOf({{track ? trackText(*track) : text, bold, standIn}}) + " |";
    }
    return line + "\n";
}

std::string readersLine(const std::string& readers) {
    return readers.empty() ? "" : asLine(markdownOf({{readers, true}}));
}

struct MarkdownBlock {
    std::string operator()(const block::Heading& heading) const {
        return fmt::format("\n{} {}\n{}", std::string(heading.level, '#'),
                           escapedMarkdown(heading.text), readersLine(heading.readers));
    }

    std::string operator()(const block::Paragraph& paragraph) const {
        return asLine(markdownOf(paragraph.words));
    }

    std::string operator()(const block::Item& item) const {
        return asLine(join({item.note ? ">" : "",
                            item.label.empty() ? "" : "**" + escapedMarkdown(item.label) + ":**",
                            markdownOf(item.words)},
                           " "));
    }

    std::string operator()(const block::LogEntry& entry) const {
        std::string text =
            fmt::format("- {0} {1}{2}{1}",
                        markdownOf({{std::to_string(entry.number) + ".", true, entry.standIn}}),
                        entry.struck ? "~~" : "", escapedMarkdown(entry.sentence));
        if (!entry.footnote.empty()) {
            text += " (" + escapedMarkdown(entry.footnote) + ")";
        }
        if (!entry.reasons.empty()) {
            text += "\n  - Why: " + markdownOf(entry.reasons);
        }
        return text + "\n";
    }

    std::string operator()(const block::Table& table) const {
        const std::size_t columns = table.columns();
        std::string text = "\n" + tableLine(table.headings, columns) +
                           tableLine(cellsOf(Strings(columns, "---")), columns);
        for (const block::Cells& row : table.rows) {
            text += tableLine(row, columns);
        }
        return text;
    }

    std::string operator()(const block::Boxes& group) const {
        std::string text;
        for (const block::Box& box : group.boxes) {
            text += (*this)(block::Heading{4, box.title});
            for (const auto& part : box.parts) {
                text += std::visit(*this, part);
            }
        }
        return text;
    }

    std::string operator()(const block::Code& code) const {
        return asLine("Your phone's link: " + escapedMarkdown(code.link));
    }

    /// A forum shows no drawing, so the graph's figures stand in a table.
    std::string operator()(const block::Graph& graph) const {
        block::Table table{{{graph.title}}};
        for (const block::Curve& curve : graph.curves) {
            table.headings.push_back({curve.name});
        }
        for (std::size_t i = 0; i < graph.labels.size(); ++i) {
            if (graph.labels[i].empty()) {
                continue;
            }
            auto& row = table.rows.emplace_back(cellsOf({graph.labels[i]}));
            for (const block::Curve& curve : graph.curves) {
                row.push_back({curve.values[i] ? decimalText(*curve.values[i]) : ""});
            }
        }
        return (*this)(table);
    }
};

} // namespace

std::string toMarkdown(const Document& document) {
    std::string text = readersLine(document.readers);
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
