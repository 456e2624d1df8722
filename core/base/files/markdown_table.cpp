#include "core/base/files/markdown_table.h"

#include <QRegularExpression>

#include <algorithm>

namespace adjutant {

namespace {

/// "[Iron Brigade](https://…)" and "*Iron Brigade*" are its name, but 2*3*4 is a sum.
std::string withoutMarkup(const std::string& cell) {
    static const std::vector<std::pair<QRegularExpression, QString>> forms{
        {QRegularExpression(R"(!?\[([^\[\]]*)\]\([^()]*(?:\([^()]*\))?\))"), "\\1"},
        {QRegularExpression(R"(\[\[(?:[^\[\]|]*\|)?([^\[\]|]*)\]\])"), "\\1"},
        {QRegularExpression(R"(<sup>(\w{1,4})(?<!st|nd|rd|th)</sup>|\[\^(\w+)\])"), " [\\1\\2]"},
        {QRegularExpression(R"(~~[^~]*~~|<(s|del)>[^<>]*</\1>)"), ""},
        {QRegularExpression(R"(<br ?/?>)"), "\n"},
        {QRegularExpression(R"(</?(?:b|i|u|em|strong|span|small|code|sup|sub)(?: [^<>]*)?>)"), ""},
        {QRegularExpression(R"((?<![\w*\\])([*_`]{1,3})(?=[^\s*_])([^*_`]*[^\s*_`\\])\1(?![\w*]))"),
         "\\2"},
        {QRegularExpression(R"(\\([*_`#\[\]<>.+-]))"), "\\1"},
        {QRegularExpression("&nbsp;"), " "},
        {QRegularExpression("&lt;"), "<"},
        {QRegularExpression("&gt;"), ">"},
        {QRegularExpression("&amp;"), "&"}};
    constexpr std::size_t longestMarkedUp = 10'000;
    if (cell.find_first_of("[<*_`\\&") == std::string::npos || cell.size() > longestMarkedUp) {
        return cell;
    }
    QString text = QString::fromStdString(cell);
    for (const auto& [form, plain] : forms) {
        text.replace(form, plain);
    }
    return text.toStdString();
}

} // namespace

bool holdsMarkdownTable(std::string_view text) {
    return std::ranges::any_of(linesIn(text.substr(0, 16384)), [](std::string_view line) {
        return line.find('|') != std::string::npos && line.find("--") != std::string::npos &&
               line.find_first_not_of("|-:+ ") == std::string::npos;
    });
}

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
            cells.emplace_back(
                trimmed(withoutMarkup(replaced(line.substr(from, to - from), "\n", "|"))));
            from = to + 1;
        }
    }
    return rows;
}

} // namespace adjutant
