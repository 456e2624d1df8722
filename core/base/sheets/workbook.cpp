#include "core/base/sheets/workbook.h"

#include "core/base/sheets/archive.h"
#include "core/base/sheets/ods.h"
#include "core/base/sheets/web_page.h"
#include "core/base/sheets/xlsx.h"

#include <QRegularExpression>

#include <algorithm>

namespace adjutant {

namespace {

Result<> refuseOtherFormats(std::string_view bytes) {
    if (bytes.starts_with("%PDF")) {
        return badInput("this is a PDF file: open it, select the table, copy it, and paste it into "
                        "Adjutant or a text file");
    }
    if (bytes.starts_with("\xD0\xCF\x11\xE0")) {
        return badInput("this is an old .xls workbook, a Word file, or a workbook with a password: "
                        "save it as .xlsx with no password, or copy the cells and paste them");
    }
    if (bytes.starts_with("{\\rtf")) {
        return badInput("this is an RTF document: open it, copy the table, and paste it");
    }
    const auto marks = std::to_array<std::string_view>(
        {"\x89PNG", "\xFF\xD8\xFF", "GIF87a", "GIF89a", {"II*\0", 4}, {"MM\0*", 4}});
    if (std::ranges::any_of(marks, [&](auto mark) { return bytes.starts_with(mark); }) ||
        (bytes.size() > 12 && (bytes.substr(4, 4) == "ftyp" || bytes.substr(8, 4) == "WEBP" ||
                               (bytes.starts_with("BM") && bytes[7] == 0 && bytes[8] == 0)))) {
        return badInput("this is a picture, whose words Adjutant cannot read: copy the table as "
                        "text, or type it into a spreadsheet");
    }
    return {};
}

Result<std::vector<Worksheet>> readTabs(std::string_view bytes) {
    Archive archive(bytes);
    if (!archive.isOpen()) {
        return badInput("the workbook is damaged: it is cut short, or its list of parts is lost");
    }
    if (archive.has("xl/workbook.xml")) {
        return readXlsx(archive);
    }
    if (archive.has("content.xml")) {
        return readOds(archive);
    }
    return badInput("this is a document or an archive, and no .xlsx or .ods workbook: open it, "
                    "copy the table, and paste it");
}

} // namespace

bool Worksheet::hasOwnName() const {
    static const QRegularExpression usual(
        R"(^(?:(?:sheet|tabelle|feuil(?:le)?|hoja|foglio|blad|ark|arkusz|list|лист)\d*)?$)");
    return !QString::fromStdString(matchKey(name)).contains(usual);
}

Result<CsvRows> cellsOf(const Worksheet& sheet, CsvLimits limits) {
    if (sheet.kind == Worksheet::Kind::Text) {
        return readPastedCells(sheet.text, limits);
    }
    CsvRows rows;
    for (const CsvRow& row : sheet.rows) {
        if (std::cmp_greater(row.line, limits.rows) || row.cells.size() > limits.columns) {
            return fail(Cause::TooLarge, "it has more than the limit of {} rows or {} columns",
                        limits.rows, limits.columns);
        }
        rows.resize(row.line - 1, {0, Strings(row.cells.size())});
        fillMerged(rows.emplace_back(row));
    }
    return rows;
}

void fillMerged(CsvRow& row) {
    const auto filled = std::ssize(row.cells) - std::ranges::count(row.cells, "");
    for (const std::size_t column : filled > 1 ? row.merged : std::vector<std::size_t>{}) {
        row.cells.at(column) = row.cells.at(column - 1);
    }
}

Result<Workbook> readWorkbook(std::string_view bytes, const FileChoices& choices) {
    if (bytes.size() > bytesIn(largestWorkbook)) {
        return fail(Cause::TooLarge, "it is larger than the limit of {} MB",
                    static_cast<int>(largestWorkbook));
    }
    ADJ_CHECK(refuseOtherFormats(bytes));
    Workbook book;
    if (!bytes.starts_with("PK\x03\x04")) {
        if (!choices.tab.empty()) {
            return badInput("it is no workbook, so it has no tab {}", inQuotes(choices.tab));
        }
        ADJ_TRY(DecodedText decoded, decodeText(bytes, choices.encoding));
        book.encodingNotice = std::move(decoded.notice);
        if (holdsWebTable(decoded.text)) {
            ADJ_TRY(book.sheets.emplace_back(), readWebPage(decoded.text));
        } else {
            book.sheets.push_back({.text = std::move(decoded.text)});
        }
        return book;
    }
    ADJ_TRY(book.sheets, readTabs(bytes));
    std::erase_if(book.sheets, [](const Worksheet& sheet) { return sheet.rows.empty(); });
    std::ranges::transform(book.sheets, std::back_inserter(book.tabs), &Worksheet::name);
    if (book.tabs.empty()) {
        return badInput("the workbook has no sheet with anything in its cells");
    }
    if (!choices.tab.empty()) {
        const auto named = itemsNamed(book.sheets, choices.tab,
                                      [](const Worksheet& sheet) { return Strings{sheet.name}; });
        if (named.empty()) {
            return badInput("the workbook has no tab {}; choose from {}", inQuotes(choices.tab),
                            join(book.tabs));
        }
        const auto exact = std::ranges::find(book.sheets, choices.tab, &Worksheet::name);
        book.sheets = {Worksheet(exact == book.sheets.end() ? *named.front() : *exact)};
    }
    return book;
}

} // namespace adjutant
