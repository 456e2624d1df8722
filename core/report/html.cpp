#include "core/base/numbers.h"
#include "core/report/formats.h"

namespace adjutant {
namespace {

constexpr std::string_view style =
    R"(body{font:15px/1.45 system-ui,sans-serif;color:#111;background:#fff;max-width:56em;margin:2em auto;padding:0 1em;overflow-wrap:anywhere}
h2{border-bottom:1px solid #999;margin:1.4em 0 .4em}h3{margin:1em 0 .3em}p{margin:.25em 0}
table{border-collapse:collapse;margin:.5em 0;overflow-wrap:normal}th,td{border:1px solid #999;padding:.2em .5em;text-align:left;white-space:pre-line}th{background:#eee}
.entry{margin:.3em 0 .3em 3.4em;break-inside:avoid;white-space:pre-line}.entry>b{float:left;margin-left:-3.4em;width:2.9em;text-align:right}
.quiet,.entry small{color:#444}.entry small.why{display:block}svg{max-width:100%;font-size:12px})";

std::string escapedHtml(std::string_view text) {
    std::string safe;
    for (const char letter : text) {
        switch (letter) {
        case '&':
            safe += "&amp;";
            break;
        case '<':
            safe += "&lt;";
            break;
        case '>':
            safe += "&gt;";
            break;
        case '"':
            safe += "&quot;";
            break;
        default:
            safe += letter;
        }
    }
    return safe;
}

std::string tagged(std::string_view tag, const std::string& html, bool wanted = true) {
    return wanted ? fmt::format("<{0}>{1}</{0}>", tag, html) : html;
}

struct HtmlBlock {
    std::string operator()(const block::Heading& heading) const {
        return fmt::format("<h{0}{1}>{2}</h{0}>", heading.level,
                           heading.onNewPage ? " style=\"break-before:page\"" : "",
                           escapedHtml(heading.text));
    }

    std::string operator()(const block::Paragraph& paragraph) const {
        return fmt::format("<p{}>{}</p>", paragraph.quiet ? " class=\"quiet\"" : "",
                           escapedHtml(paragraph.text));
    }

    std::string operator()(const block::LogEntry& entry) const {
        return fmt::format(
            "<div class=\"entry\"><b>{}.</b> {}{}{}</div>", entry.number,
            tagged("s", tagged("i", escapedHtml(entry.sentence), entry.note), entry.struck),
            entry.footnote.empty() ? "" : " <small>[" + escapedHtml(entry.footnote) + "]</small>",
            entry.reasons.empty()
                ? ""
                : "<small class=\"why\">" + escapedHtml(join(entry.reasons, " · ")) + "</small>");
    }

    std::string operator()(const block::Table& table) const {
        std::string html = "<table><thead><tr>";
        for (const auto& heading : table.headings) {
            html += tagged("th", escapedHtml(heading));
        }
        html += "</tr></thead><tbody>";
        for (const auto& row : table.rows) {
            html += "\n<tr>";
            for (const block::TableCell& cell : row) {
                html += tagged(
                    "td", tagged("i", escapedHtml(cell.track ? trackText(*cell.track) : cell.text),
                                 cell.standIn));
            }
            html += "</tr>";
        }
        return html + "</tbody></table>";
    }

    std::string operator()(const block::Graph& graph) const {
        constexpr double left = 44;
        constexpr double width = 520;
        constexpr double base = 150;
        constexpr double height = 120;
        constexpr auto dashes = nameList("none", "8 4", "2 3", "8 3 2 3");
        constexpr auto colours = nameList("#1f4e8c", "#a12612", "#222", "#2b6a30");
        const auto x = [&](std::size_t i) {
            return left +
                   width * static_cast<double>(i) / static_cast<double>(graph.labels.size() - 1);
        };
        const auto y = [&](double value) { return base - height * value / graph.top; };
        std::string svg = fmt::format(
            R"(<svg viewBox="0 0 800 175" width="800" role="img" aria-label="{0}"><text y="14" font-weight="bold">{0}</text>)",
            escapedHtml(graph.title));
        for (const double value : {0.0, graph.top / 2, graph.top}) {
            svg += fmt::format(
                R"(<path d="M{0} {1}h{2}" stroke="#bbb"/><text x="{3}" y="{4}" text-anchor="end">{5}</text>)",
                left, y(value), width, left - 6, y(value) + 4, decimalText(value));
        }
        for (std::size_t i = 0; i < graph.labels.size(); i += labelStride(graph)) {
            svg += fmt::format(R"(<text x="{:.1f}" y="{}" text-anchor="middle">{}</text>)", x(i),
                               base + 18, escapedHtml(graph.labels[i]));
        }
        for (std::size_t n = 0; n < graph.curves.size(); ++n) {
            const std::string pen =
                fmt::format(R"(fill="none" stroke-width="2" stroke="{}" stroke-dasharray="{}")",
                            colours.at(n % colours.size()), dashes.at(n % dashes.size()));
            svg += "<polyline " + pen + " points=\"";
            for (std::size_t i = 0; i < graph.labels.size(); ++i) {
                if (const auto value = graph.curves[n].values[i]) {
                    svg += fmt::format("{:.1f},{:.1f} ", x(i), y(*value));
                }
            }
            const auto row = 34 + 18 * n;
            svg += fmt::format(R"("/><path {} d="M590 {}h30"/><text x="626" y="{}">{}</text>)", pen,
                               row, row + 4, escapedHtml(graph.curves[n].name));
        }
        return svg + "</svg>";
    }
};

} // namespace

std::size_t labelStride(const block::Graph& graph) {
    constexpr std::size_t mostLabels = 7;
    return graph.labels.size() / (mostLabels + 1) + 1;
}

std::string toHtml(const Document& document) {
    std::string html = fmt::format(R"(<!DOCTYPE html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>{}</title><style>{}</style></head><body>
)",
                                   escapedHtml(document.title), style);
    for (const Block& part : document.blocks) {
        html += std::visit(HtmlBlock(), part) + "\n";
    }
    return html + "</body></html>\n";
}

} // namespace adjutant
