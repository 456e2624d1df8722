#pragma once

#include "core/base/files/csv.h"
#include "core/tables/pack.h"

namespace adjutant {

/// A table as on paper, with headings along the top and down the first column.
struct Grid {
    /// What stood above it, if anything did.
    std::string title;
    Table table;
};

/// Reads CSV, cells from a spreadsheet or a web page, Markdown, or the text of a PDF. `notices`
/// gains a sentence for whatever is left out or guessed.
Result<Grid> readGrid(std::string_view text, Author author, Strings& notices);

} // namespace adjutant
