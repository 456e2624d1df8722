#include "core/tables/files/grid_text.h"

#include "core/tables/files/pack_files.h"
#include "core/tables/import/table_shapes.h"

namespace adjutant {

Result<Table> readGrid(const Worksheet& sheet, Author author, Strings& notices) {
    if (author == Author::Adjutant) {
        return readCells(sheet.text, ',', {mostTableRows, mostTableColumns}, author, notices)
            .and_then(tableOf);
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
