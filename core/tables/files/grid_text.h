#pragma once

#include "core/base/sheets/workbook.h"
#include "core/tables/pack.h"

namespace adjutant {

/// A sheet that is one table as on paper, with headings along the top and down the first column.
/// `notices` gains a sentence for whatever is left out or guessed.
Result<Table> readGrid(const Worksheet& sheet, Author author, Strings& notices);

} // namespace adjutant
