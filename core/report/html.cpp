#include "core/base/numbers.h"
#include "core/report/formats.h"

#include <map>

namespace adjutant {
namespace {

constexpr std::string_view style =
    R"(body{font:15px/1.45 system-ui,sans-serif;color:#111;background:#fff;max-width:56em;margin:2em auto;padding:0 1em;overflow-wrap:break-word}
h2{border-bottom:1px solid #999;margin:1.4em 0 .4em}h3{margin:1em 0 .3em}p{margin:.25em 0}
table{border-collapse:collapse;margin:.5em 0}th,td{border:1px solid #999;padding:.2em .5em;text-align:left}th{background:#eee}
.centred td+td,.centred th+th{text-align:center}.wide{overflow-x:auto}
.item{margin:.3em 0 .3em 11em}.item>b:first-child{float:left;margin-left:-11em;width:10.5em;color:#444}.item::after{content:"";display:block;clear:both}
@media(max-width:36em){.item{margin-left:0}.item>b:first-child{float:none;margin:0;display:block;width:auto}}
.boxes{display:flex;flex-wrap:wrap;gap:.8em;align-items:flex-start;margin:.5em 0}
section{flex:1 1 auto;min-width:0;width:min-content;border:1px solid #222;padding:0 .5em;break-inside:avoid}section table{width:100%}
@media(min-width:36em){section{min-width:24em}}
section h4{margin:0 -.5em;padding:.2em .5em;background:#222;color:#fff}
.entry{margin:.3em 0 .3em 3.4em;break-inside:avoid}.entry>b{float:left;margin-left:-3.4em;width:2.9em;text-align:right}
.readers{display:table;width:100%;table-layout:fixed}.readers>header{display:table-header-group;break-inside:avoid;text-align:right}.readers>div{display:table-row-group}
.quiet,small{color:#444}small.why{display:block}svg{max-width:100%;font-size:12px})";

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
        case '\n':
            safe += "<br>";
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

/// Mail and forums drop the style sheet, so what has a meaning is styled in place.
std::string htmlOf(const Words& words) {
    std::string html;
    for (const Run& run : words) {
        const std::string text =
            tagged("small", tagged("b", escapedHtml(run.text), run.bold), run.aside);
        html += run.standIn ? R"(<u style="text-decoration:underline dotted #777">)" + text + "</u>"
                            : text;
    }
    return html;
}

std::string rowHtml(const block::Cells& cells, std::string_view tag, std::size_t columns) {
    std::string html = "<tr>";
    for (std::size_t column = 0; column < (cells.size() == 1 ? 1 : columns); ++column) {
        const block::TableCell cell = column < cells.size() ? cells[column] : block::TableCell{};
        html += fmt::format(
            "<{0}{1}>{2}</{0}>", tag,
            cells.size() == 1 ? fmt::format(" colspan=\"{}\"", columns) : "",
            htmlOf({{cell.track ? trackText(*cell.track) : cell.text, cell.bold, cell.standIn}}));
    }
    return html + "</tr>\n";
}

struct HtmlBlock {
    std::string operator()(const block::Heading& heading) const {
        return fmt::format("<h{0}>{1}</h{0}>", heading.level, escapedHtml(heading.text));
    }

    std::string operator()(const block::Paragraph& paragraph) const {
        return fmt::format("<p{}>{}</p>", paragraph.quiet ? " class=\"quiet\"" : "",
                           htmlOf(paragraph.words));
    }

    std::string operator()(const block::Item& item) const {
        return fmt::format("<p class=\"item\"{}><b>{}</b> {}</p>",
                           item.note ? " style=\"background:#eee;font-style:italic\"" : "",
                           escapedHtml(item.label), htmlOf(item.words));
    }

    std::string operator()(const block::LogEntry& entry) const {
        return fmt::format(
            "<div class=\"entry\">{} {}{}{}</div>",
            tagged("b", htmlOf({{std::to_string(entry.number) + ".", false, entry.standIn}})),
            tagged("s", tagged("i", escapedHtml(entry.sentence), entry.note), entry.struck),
            entry.footnote.empty() ? "" : " <small>[" + escapedHtml(entry.footnote) + "]</small>",
            entry.reasons.empty() ? ""
                                  : "<small class=\"why\">" + htmlOf(entry.reasons) + "</small>");
    }

    std::string operator()(const block::Table& table) const {
        const std::size_t columns = table.columns();
        std::string html =
            table.headings.empty() ? "" : tagged("thead", rowHtml(table.headings, "th", columns));
        for (const block::Cells& row : table.rows) {
            html += rowHtml(row, "td", columns);
        }
        return fmt::format(
            R"(<div class="wide"><table border="1" cellspacing="0"{}>{}</table></div>)",
            table.centred ? " class=\"centred\"" : "", html);
    }

    std::string operator()(const block::Boxes& group) const {
        std::string html;
        for (const block::Box& box : group.boxes) {
            std::string inside = tagged("h4", escapedHtml(box.title));
            for (const auto& part : box.parts) {
                inside += std::visit(*this, part);
            }
            html += tagged("section", inside);
        }
        return "<div class=\"boxes\">" + html + "</div>";
    }

    std::string operator()(const block::Code& code) const {
        std::string path;
        for (std::size_t y = 0; y < code.squares.size(); ++y) {
            for (std::size_t x = 0; x < code.squares.size(); ++x) {
                path += code.squares[y][x] ? fmt::format("M{} {}h1v1h-1z", x, y) : "";
            }
        }
        return fmt::format(
            R"(<svg viewBox="0 0 {0} {0}" width="150" shape-rendering="crispEdges"><path d="{1}"/></svg><p>{2}<br>{3}</p>)",
            code.squares.size(), path, escapedHtml(code.caption), escapedHtml(code.link));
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
        const auto y = [&](double value) {
            return base - height * (value - graph.bottom) / (graph.top - graph.bottom);
        };
        std::string svg = fmt::format(
            R"(<svg viewBox="0 0 800 175" width="800" role="img" aria-label="{0}"><text y="14" font-weight="bold">{0}</text>)",
            escapedHtml(graph.title));
        for (const double value : {graph.bottom, (graph.bottom + graph.top) / 2, graph.top}) {
            svg += fmt::format(
                R"(<path d="M{0} {1}h{2}" stroke="#bbb"/><text x="{3}" y="{4}" text-anchor="end">{5}</text>)",
                left, y(value), width, left - 6, y(value) + 4, decimalText(value));
        }
        for (const std::size_t i : graph.labelled()) {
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
        std::map<std::pair<std::size_t, double>, int> stacked;
        for (const auto& [number, place, value] : graph.marks) {
            svg += fmt::format(
                R"(<circle cx="{0:.1f}" cy="{1:.1f}" r="8"/><text x="{0:.1f}" y="{1:.1f}" dy="4" fill="#fff" text-anchor="middle">{2}</text>)",
                x(place) + 16 * stacked[{place, value}]++, y(value), number);
        }
        return svg + "</svg>";
    }
};

} // namespace

std::string toHtml(const Document& document) {
    std::string html = fmt::format(R"(<!DOCTYPE html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>{}</title><style>{}</style></head><body>
)",
                                   escapedHtml(document.title), style);
    // A browser prints the head of a table on each of its pages.
    std::string closing;
    const auto startPages = [&](const std::string& readers, std::string_view before) {
        html += std::exchange(closing, readers.empty() ? "" : "</div></div>\n");
        html += before;
        if (!readers.empty()) {
            html += fmt::format(R"(<div class="readers"><header><p><b>{}</b></p></header><div>)",
                                escapedHtml(readers));
        }
    };
    startPages(document.readers, "");
    for (const Block& part : document.blocks) {
        if (const auto* heading = std::get_if<block::Heading>(&part);
            heading != nullptr && heading->onNewPage) {
            startPages(heading->readers, &part == &document.blocks.front()
                                             ? ""
                                             : R"(<div style="break-before:page"></div>)");
        }
        html += std::visit(HtmlBlock(), part) + "\n";
    }
    return html + closing + "</body></html>\n";
}

} // namespace adjutant
