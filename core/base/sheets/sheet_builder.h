#pragma once

#include "core/base/sheets/workbook.h"

class QDate;

namespace adjutant {

inline constexpr std::size_t mostSheets = 200;
inline constexpr std::size_t mostSheetRows = 50'000;
inline constexpr std::size_t mostSheetColumns = 1000;
/// In all sheets together, with the empty cells to the left of a filled one.
inline constexpr std::size_t mostSheetCells = 1'000'000;
inline constexpr Megabytes mostSheetText{20};

/// A cell, or a block of cells. Rows and columns count from 0.
struct CellRange {
    std::size_t row = 0;
    std::size_t column = 0;
    std::size_t rows = 1;
    std::size_t columns = 1;

    /// "B7"
    std::string name() const;
};

/// Gathers the cells of a workbook or a page, within the limits. A small file can ask for any
/// number of cells by repeats and spans.
class SheetBuilder {
public:
    Result<> begin(Worksheet::Kind kind, std::string_view name = {});
    /// Into each cell of the range.
    Result<> put(const CellRange& range, std::string_view text);
    /// The first cell's text reaches down its column, and the others are marked as merged.
    Result<> merge(const CellRange& range);
    /// Gives the row at least this many cells, if it has any.
    Result<> widen(std::size_t row, std::size_t cells);
    void tell(const std::string& notice);
    /// These tell of the cell, and return what stands for it.
    std::string dateIn(const CellRange& cell, const QDate& date);
    std::string faultyFormulaIn(const CellRange& cell, std::string shown);
    Result<std::vector<Worksheet>> finish();

private:
    Result<> count(std::size_t cells);
    Result<> endSheet();

    std::vector<Worksheet> sheets_;
    std::size_t cells_ = 0;
    std::size_t text_ = 0;
};

/// Raised text as it follows the words before it: the "st" of 1st as it is, and a footnote's mark
/// apart, as " [1]".
std::string raisedText(std::string_view text);
/// A stored number without the noise of its last digits.
std::string storedNumberText(double number);

} // namespace adjutant
