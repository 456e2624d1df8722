#pragma once

#include "core/base/files/csv.h"

// What the user can do to the cells of a sheet, to mend how it was read.

namespace adjutant {

/// Cells that the user has marked, from the first to the last of each way.
struct Marked {
    std::size_t top = 0;
    std::size_t left = 0;
    std::size_t bottom = 0;
    std::size_t right = 0;
};

/// One past the end adds a row or a cell.
void setText(CsvRows& rows, std::size_t row, std::size_t column, const std::string& text);
/// Rows become columns.
void turnRound(CsvRows& rows);
/// In each row the marked cells become one, and the rest move left. One cell takes the next.
void joinAcross(CsvRows& rows, Marked cells);
/// The marked rows become one, cell by cell. One row goes to the row above.
void joinDown(CsvRows& rows, Marked cells);
/// Each marked cell of the first column is cut at its first space, and the rest move right.
void splitCells(CsvRows& rows, Marked cells);
void leaveOutRows(CsvRows& rows, Marked cells);
void leaveOutColumns(CsvRows& rows, Marked cells);
void moveColumnFirst(CsvRows& rows, std::size_t column);

} // namespace adjutant
