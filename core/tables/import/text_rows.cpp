#include "core/tables/import/text_rows.h"

#include "core/base/files/markdown_table.h"
#include "core/tables/band.h"
#include "core/tables/files/pack_files.h"
#include "core/tables/import/list_lines.h"
#include "core/tables/import/spaced_text.h"

#include <QRegularExpression>

#include <algorithm>
#include <ranges>

namespace adjutant {

namespace {

/// Of all the tables, lists and notes of a sheet together.
constexpr std::size_t mostLinesOnASheet = 3000;

/// As in "1-3 Retreat, disordered", where the comma is part of the result.
bool startsWithBandAndWords(const std::string& line) {
    const std::string first = line.substr(0, line.find(','));
    const std::string word = first.substr(0, first.find(' '));
    return !parseBands(first) && parseBands(word.substr(0, word.find_last_not_of(".):") + 1));
}

/// How well it parts the lines: 0 unless it parts most, and more for as many cells in each, for no
/// space after it as prose would have, and for bands in the first column.
std::ptrdiff_t fitOf(char separator, const Strings& lines) {
    std::map<std::ptrdiff_t, std::ptrdiff_t> byWidth;
    std::ptrdiff_t parted = 0;
    std::ptrdiff_t signs = 0;
    std::ptrdiff_t counted = 0;
    const bool isBesideAList = std::ranges::any_of(lines, [](const std::string& line) {
        return line.find_first_of(",;\t") == std::string::npos && modifierIn({0, {line}});
    });
    for (const std::string& line : lines) {
        const std::size_t at = line.find(separator);
        const bool isProse = separator == ',' || separator == ';';
        const CsvRow whole{0, {line}};
        if ((at == std::string::npos || isProse) &&
            (!modifiersIn(whole).empty() || !codesIn(whole).empty() ||
             (hasSignedValue(whole) && line.find(", ") == at && !parseBands(line.substr(0, at)) &&
              isBesideAList)) &&
            !line.ends_with(separator)) {
            continue;
        }
        ++counted;
        const bool isTight = at != std::string::npos && line[at + 1] != ' ';
        if (at != std::string::npos &&
            (!isProse || isTight || lines.front().find(separator) != std::string::npos ||
             !startsWithBandAndWords(line)) &&
            (isTight || !startsWithBandAndWords(line) || !startsWithBandAndWords(lines.front()) ||
             !isProse)) {
            ++parted;
            ++byWidth[std::ranges::count(line, separator)];
            signs += (isTight ? 1 : 0) + (parseBands(line.substr(0, at)) ? 1 : 0);
        }
    }
    const auto widths = byWidth | std::views::values;
    return parted * 2 > counted ? (2 * parted) + *std::ranges::max_element(widths) + signs : 0;
}

std::optional<char> separatorOf(std::string_view text, Strings& notices) {
    static const QRegularExpression quoted(
        R"x((?<=^|[,;\t])"[^"]*+(?:""[^"]*+)*+"(?=[,;\t\r\n]|$))x",
        QRegularExpression::MultilineOption);
    if (holdsMarkdownTable(text)) {
        return '|';
    }
    // The dot keeps the tab after a row's only cell.
    const Strings lines = split(replaced(QString::fromUtf8(QByteArrayView(text.substr(0, 65536)))
                                             .replace(quoted, "x")
                                             .toStdString(),
                                         "\t", "\t."),
                                "\r\n");
    // People type no tabs within a cell, but do type titles and notes around it.
    if (fitOf('\t', lines) > 0 ||
        std::ranges::count_if(
            lines, [](const auto& line) { return line.find('\t') != std::string::npos; }) *
                3 >
            std::ssize(lines) + 1) {
        return '\t';
    }
    const std::array separators{'|', ';', ','};
    std::array<std::ptrdiff_t, separators.size()> fits{};
    std::ranges::transform(separators, fits.begin(), [&](char each) { return fitOf(each, lines); });
    const auto best = std::ranges::max_element(fits) - fits.begin();
    if (fits[best] > 0 && best == 1 && fits[1] == fits[2]) {
        notices.emplace_back(
            "commas part the lines as well as semicolons do, and the semicolons were taken");
    }
    return fits[best] > 0 ? std::optional(separators[best]) : std::nullopt;
}

/// `isAfterGap` is asked of each row but the first, with the row before it.
CsvRows withGaps(CsvRows rows, const auto& isAfterGap) {
    CsvRows all;
    for (CsvRow& row : rows) {
        if (!all.empty() && isAfterGap(row, all.back())) {
            all.emplace_back();
        }
        all.push_back(std::move(row));
    }
    return all;
}

Result<SheetRows> partText(const std::string& text) {
    const std::vector<std::string_view> lines = linesIn(text);
    if (std::cmp_greater(std::ranges::count_if(lines,
                                               [](std::string_view line) {
                                                   return line.find_first_not_of(" \t,;") !=
                                                          std::string_view::npos;
                                               }),
                         mostLinesOnASheet)) {
        return fail(Cause::TooLarge, "it has more than the limit of {} rows a table, or {} a sheet",
                    mostTableRows, mostLinesOnASheet);
    }
    SheetRows read;
    const auto separator = separatorOf(text, read.notices);
    if (!separator) {
        readSpacedRows(lines, read);
    } else if (separator == '|') {
        read.rows = readMarkdownRows(text, mostTableColumns);
    } else {
        ADJ_TRY(read.rows, readCells(text, *separator, {mostLinesOnASheet, mostTableColumns},
                                     Author::User, read.notices));
    }
    CsvRows& rows = read.rows;
    // Copying and trimming lose the tabs at the very end.
    if (separator == '\t' && rows.size() > 1) {
        rows.back().cells.resize(
            std::max(rows.back().cells.size(), rows[rows.size() - 2].cells.size()));
    }
    std::erase_if(rows, [](const CsvRow& row) {
        return filledCells(row).empty() || row.cells[0].starts_with("sep=");
    });
    rows = withGaps(std::move(rows), [&](const CsvRow& row, const CsvRow& /*before*/) {
        return row.line > 1 && trimmed(lines.at(row.line - 2)).find_first_not_of(" \t,;\"") ==
                                   std::string_view::npos;
    });
    return read;
}

} // namespace

Result<SheetRows> rowsOf(const Worksheet& sheet) {
    if (sheet.text.size() > bytesIn(largestPack)) {
        return fail(Cause::TooLarge, "it is larger than the limit of {} MB",
                    static_cast<int>(largestPack));
    }
    if (sheet.kind == Worksheet::Kind::Text) {
        // A form feed ends a page of a PDF.
        return partText(replaced(sheet.text, "\f", ""));
    }
    if (sheet.rows.size() > mostLinesOnASheet) {
        return fail(Cause::TooLarge, "it has more than the limit of {} rows a table, or {} a sheet",
                    mostTableRows, mostLinesOnASheet);
    }
    return SheetRows{
        withGaps(sheet.rows, [](const CsvRow& row,
                                const CsvRow& before) { return row.line > before.line + 1; }),
        sheet.notices};
}

} // namespace adjutant
