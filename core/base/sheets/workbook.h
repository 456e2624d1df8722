#pragma once

#include "core/base/files/csv.h"
#include "core/base/files/encoding.h"
#include "core/base/files/files.h"

namespace adjutant {

inline constexpr Megabytes largestWorkbook{10};

/// A sheet of a workbook, or all of a web page or a text file.
struct Worksheet {
    enum class Kind { Text, Page, Tab };

    Kind kind = Kind::Text;
    /// Of a workbook's tab.
    std::string name;
    /// Text is parted into cells by its reader, which knows what headings to expect.
    std::string text;
    /// Of a page or a tab, without the blank rows. A page's words outside its tables are rows of
    /// one cell.
    CsvRows rows;
    /// Of what could not be read as the user sees it.
    Strings notices;

    /// False for "Sheet1" and its like.
    bool hasOwnName() const;
};

/// What the user has said about reading a file.
struct FileChoices {
    std::optional<Encoding> encoding;
    /// Empty for every sheet.
    std::string tab;
};

/// Whatever was opened, dropped or pasted.
struct Workbook {
    /// At least one.
    std::vector<Worksheet> sheets;
    /// The names of all tabs that hold anything, chosen or not.
    Strings tabs;
    /// Says how the text was read, unless it is sound Unicode.
    std::string encodingNotice;
};

/// Reads an .xlsx or .ods workbook, a web page that holds a table, or text, each known by its
/// content. Any other file is refused with what to do instead.
Result<Workbook> readWorkbook(std::string_view bytes, const FileChoices& choices = {});

/// Gives each cell the text of the one that reaches over it, unless that is a title across the row.
void fillMerged(CsvRow& row);
/// A block of cells as it was copied, with its blank rows, and each merged cell filled in.
Result<CsvRows> cellsOf(const Worksheet& sheet, CsvLimits limits);

/// As a file dialog lists them.
inline constexpr auto sheetPatterns = "*.xlsx *.ods *.csv *.tsv *.txt *.md *.html *.htm";

} // namespace adjutant
