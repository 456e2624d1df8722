#include "core/base/sheets/sheet_builder.h"

#include <QDate>
#include <QRegularExpression>

#include <algorithm>
#include <set>

namespace adjutant {

std::string CellRange::name() const {
    std::string letters;
    for (std::size_t left = column + 1; left > 0; left = (left - 1) / 26) {
        letters.insert(letters.begin(), static_cast<char>('A' + ((left - 1) % 26)));
    }
    return fmt::format("{}{}", letters, row + 1);
}

Result<> SheetBuilder::begin(Worksheet::Kind kind, std::string_view name) {
    if (sheets_.size() == mostSheets) {
        return fail(Cause::TooLarge, "it has more than the limit of {} sheets", mostSheets);
    }
    ADJ_CHECK(endSheet());
    sheets_.push_back({kind, oneLine(name)});
    return {};
}

Result<> SheetBuilder::count(std::size_t cells) {
    cells_ += cells;
    return cells_ > mostSheetCells
               ? fail(Cause::TooLarge, "it has more than the limit of {} cells", mostSheetCells)
               : Result<>();
}

Result<> SheetBuilder::widen(std::size_t row, std::size_t cells) {
    CsvRows& rows = sheets_.back().rows;
    if (row >= rows.size() || rows[row].cells.empty() || rows[row].cells.size() >= cells) {
        return {};
    }
    ADJ_CHECK(count(cells - rows[row].cells.size()));
    rows[row].cells.resize(cells);
    return {};
}

Result<> SheetBuilder::put(const CellRange& range, std::string_view text) {
    // A raised figure before a slash is a fraction, and no footnote's mark.
    static const QRegularExpression fraction(R"(\[(\d+)\][/⁄](?=\d))");
    const std::string mended =
        text.find(']') == std::string_view::npos
            ? ""
            : QString::fromUtf8(QByteArrayView(text)).replace(fraction, "\\1/").toStdString();
    text = trimmed(mended.empty() ? text : mended);
    if (text.empty() || sheets_.empty()) {
        return {};
    }
    if (range.row + range.rows > mostSheetRows || range.column + range.columns > mostSheetColumns) {
        return fail(Cause::TooLarge, "it has cells past the limit of {} rows or {} columns",
                    mostSheetRows, mostSheetColumns);
    }
    text_ += text.size() * range.rows * range.columns;
    if (text_ > bytesIn(mostSheetText)) {
        return fail(Cause::TooLarge, "its cells hold more than the limit of {} MB",
                    static_cast<int>(mostSheetText));
    }
    CsvRows& rows = sheets_.back().rows;
    rows.resize(std::max(rows.size(), range.row + range.rows));
    for (std::size_t row = range.row; row < range.row + range.rows; ++row) {
        Strings& cells = rows[row].cells;
        // A row takes as much room as a few cells.
        ADJ_CHECK(count(cells.empty() ? 3 : 0));
        cells.resize(std::max<std::size_t>(cells.size(), 1));
        ADJ_CHECK(widen(row, range.column + range.columns));
        std::ranges::fill(std::span(cells).subspan(range.column, range.columns), text);
    }
    return {};
}

Result<> SheetBuilder::merge(const CellRange& range) {
    if (sheets_.empty() || range.row >= sheets_.back().rows.size() ||
        range.column >= sheets_.back().rows[range.row].cells.size()) {
        return {};
    }
    CsvRows& rows = sheets_.back().rows;
    const std::string text = rows[range.row].cells[range.column];
    // A span past the last row or column shows nothing more.
    const std::size_t down = std::min(range.rows, mostSheetRows - range.row);
    const std::size_t end = std::min(range.column + range.columns, mostSheetColumns);
    ADJ_CHECK(put({range.row, range.column, down}, text));
    for (std::size_t row = range.row; row < range.row + down && !text.empty(); ++row) {
        ADJ_CHECK(count(end - range.column - 1));
        ADJ_CHECK(widen(row, end));
        for (std::size_t column = range.column + 1; column < end; ++column) {
            rows[row].cells[column].clear();
            rows[row].merged.push_back(column);
        }
    }
    return {};
}

void SheetBuilder::tell(const std::string& notice) {
    constexpr std::size_t mostNotices = 5;
    if (!sheets_.empty() && sheets_.back().notices.size() < mostNotices) {
        sheets_.back().notices.push_back(notice);
    }
}

std::string SheetBuilder::dateIn(const CellRange& cell, const QDate& date) {
    tell(fmt::format("cell {0} is a date; if it should be {1}-{2} or {2}-{1}, format it as text in "
                     "the spreadsheet and type it again",
                     cell.name(), date.month(), date.day()));
    return date.toString(Qt::ISODate).toStdString();
}

std::string SheetBuilder::faultyFormulaIn(const CellRange& cell, std::string shown) {
    tell(fmt::format("the formula in cell {} {}", cell.name(),
                     shown.empty() ? "has no stored value; open the workbook in a spreadsheet and "
                                     "save it again"
                                   : "gives the error " + inQuotes(shown)));
    return shown;
}

Result<> SheetBuilder::endSheet() {
    if (sheets_.empty()) {
        return {};
    }
    CsvRows& rows = sheets_.back().rows;
    for (int line = 0; CsvRow& row : rows) {
        row.line = ++line;
        std::ranges::sort(row.merged);
    }
    std::erase_if(rows, [](const CsvRow& row) { return row.cells.empty(); });
    rows.shrink_to_fit();
    std::size_t width = 0;
    for (const CsvRow& row : rows) {
        width = std::max(width, sheets_.back().kind == Worksheet::Kind::Tab ? row.cells.size() : 0);
    }
    for (std::size_t row = 0; row < rows.size(); ++row) {
        ADJ_CHECK(widen(row, width));
    }
    return {};
}

Result<std::vector<Worksheet>> SheetBuilder::finish() {
    ADJ_CHECK(endSheet());
    return std::move(sheets_);
}

std::string raisedText(std::string_view text) {
    static const std::set<std::string> endings{"st",  "nd",  "rd",  "th", "e", "er", "re",
                                               "ème", "ère", "eme", "te", "º", "ª"};
    const Strings marks = split(text, "[]");
    if (marks.empty() || endings.contains(lowercase(marks.front()))) {
        return std::string(text);
    }
    return " [" + join(marks, ",") + "]";
}

std::string storedNumberText(double number) {
    return fmt::format("{:.14g}", number);
}

} // namespace adjutant
