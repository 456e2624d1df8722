#include "core/tables/files/grid_text.h"

#include "core/tables/files/pack_files.h"
#include "core/tables/import/list_lines.h"
#include "core/tables/import/table_shapes.h"
#include "core/tables/import/text_rows.h"

#include <algorithm>
#include <set>

namespace adjutant {

namespace {

/// One row of headings over full rows, as Adjutant writes a table. Nothing in it is guessed at.
bool isPlainGrid(const CsvRows& rows) {
    if (rows.size() < 2 || bandsDown(rows)) {
        return false;
    }
    const Strings& headings = rows[0].cells;
    const bool isRolled = bandsDown(std::span(rows).subspan(1, 1)).has_value();
    return headings.size() > 1 &&
           std::find(headings.begin() + 1, headings.end(), "") == headings.end() &&
           std::set(headings.begin(), headings.end()).size() == headings.size() &&
           std::all_of(rows.begin() + 1, rows.end(), [&](const CsvRow& row) {
               const bool isNote = filledCells(row).size() == 1 && !parseBands(row.cells[0]) &&
                                   (isRolled || isFootnote(row));
               return row.cells.size() == headings.size() && row.merged.empty() &&
                      !row.cells[0].empty() && row.cells != headings && !isNote;
           });
}

} // namespace

Result<Table> readGrid(const Worksheet& sheet, Author author, Strings& notices) {
    if (author == Author::Adjutant) {
        return readCells(sheet.text, ',', {mostTableRows, mostTableColumns}, author, notices)
            .and_then(tableOf);
    }
    if (auto read = rowsOf(sheet); read && read->doubts.empty() && isPlainGrid(read->rows)) {
        notices.insert(notices.end(), read->notices.begin(), read->notices.end());
        fillDittos(std::span(read->rows).subspan(1), notices);
        return tableOf(read->rows);
    }
    ADJ_TRY(SheetParts found, partsOf(sheet));
    SheetPart& part = found.parts.front();
    if (found.parts.size() > 1) {
        return badInput("another table, a list or a key starts on line {}; give each a file of its "
                        "own, or open the "
                        "whole sheet with Charts > Add a chart",
                        found.parts[1].rows.front().line);
    }
    if (!part.doubt.empty()) {
        return badInput("{}; part them with commas or tabs", part.doubt);
    }
    if (part.kind != SheetPart::Kind::Table) {
        straighten(part);
    }
    notices.insert(notices.end(), part.notices.begin(), part.notices.end());
    return tableOf(part.rows);
}

} // namespace adjutant
