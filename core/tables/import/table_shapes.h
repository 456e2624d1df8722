#pragma once

#include "core/tables/band.h"
#include "core/tables/import/sheet_parts.h"

namespace adjutant {

/// Of a row that has one cell.
bool isFootnote(const CsvRow& row);
/// A spreadsheet saves the empty columns around a table too.
void dropEmptyColumns(CsvRows& rows);
/// The bands that the rows start with; none unless every row starts with one.
std::optional<std::vector<Band>> bandsDown(std::span<const CsvRow> rows, std::size_t column = 0);
/// Brings a table as it was printed to one row of headings, and one row for each roll.
void straighten(SheetPart& table);
/// "Roll", "Result", "Result 2" and so on, above the first row.
void addPlainHeadings(CsvRows& rows);
/// Refuses rows that are ragged, too few or too many.
Result<Table> tableOf(const CsvRows& rows);

} // namespace adjutant
