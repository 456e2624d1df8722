#include "core/base/sheets/xlsx_writer.h"

#include <QTemporaryDir>

#include <xlsxwriter.h>

#include <algorithm>

namespace adjutant {

Result<std::string> xlsxBytes(const std::vector<Worksheet>& sheets, std::string_view ending) {
    // This version of the library writes only to a file.
    const QTemporaryDir folder;
    const std::string path = folder.filePath("charts.xlsx").toStdString();
    lxw_workbook* book = folder.isValid() ? workbook_new(path.c_str()) : nullptr;
    if (book == nullptr) {
        return fail(Cause::Io,
                    "cannot write the workbook: there is no room in the temporary folder");
    }
    lxw_format* plain = workbook_add_format(book);
    lxw_format* heading = workbook_add_format(book);
    format_set_num_format(plain, "@");
    format_set_num_format(heading, "@");
    format_set_bold(heading);
    for (int number = 0; const Worksheet& sheet : sheets) {
        ++number;
        // Excel keeps the name History for itself.
        const bool fits = workbook_validate_sheet_name(book, sheet.name.c_str()) == LXW_NO_ERROR &&
                          lowercase(sheet.name) != "history";
        lxw_worksheet* tab = workbook_add_worksheet(
            book, (fits ? sheet.name : fmt::format("Table ({})", number)).c_str());
        lxw_row_t row = 0;
        if (!fits) {
            worksheet_write_string(tab, row++, 0, (sheet.name + std::string(ending)).c_str(),
                                   plain);
        }
        worksheet_freeze_panes(tab, row + 1, 1);
        std::vector<std::size_t> widths;
        for (const CsvRow& line : sheet.rows) {
            widths.resize(std::max(widths.size(), line.cells.size()));
            for (lxw_col_t column = 0; const std::string& cell : line.cells) {
                // Excel would read _x000A_ as a line feed.
                worksheet_write_string(tab, row, column, replaced(cell, "_x0", "_x005F_x0").c_str(),
                                       &line == &sheet.rows.front() ? heading : plain);
                widths[column] = std::max(widths[column], charactersIn(cell));
                ++column;
            }
            ++row;
        }
        // The cells that the user adds are text too.
        constexpr std::size_t spareColumns = 20;
        widths.resize(widths.size() + spareColumns);
        for (lxw_col_t column = 0; const std::size_t width : widths) {
            worksheet_set_column(tab, column, column,
                                 std::clamp(static_cast<double>(width) + 2, 9.0, 60.0), plain);
            ++column;
        }
    }
    if (const lxw_error fault = workbook_close(book); fault != LXW_NO_ERROR) {
        return fail(Cause::Io, "cannot write the workbook: {}", lxw_strerror(fault));
    }
    return readFile(pathOf(path), largestWorkbook);
}

} // namespace adjutant
