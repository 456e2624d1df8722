#pragma once

#include "core/base/sheets/workbook.h"
#include "core/tables/pack.h"

namespace adjutant {

/// One of the things on a rules sheet, as cells that the user can still mend.
struct SheetPart {
    enum class Kind { Table, Modifiers, Key, LeftOut };

    Kind kind = Kind::Table;
    /// What stood above it, if anything did.
    std::string title;
    /// Of a table, the first is its headings. They may be ragged.
    CsvRows rows;
    /// Of whatever was left out or guessed.
    Strings notices;
    /// Why its cells cannot be trusted until the user has looked at them; mostly empty.
    std::string doubt;
    /// All the words above it, which may name its dice.
    std::string above;

    bool operator==(const SheetPart&) const = default;
};

struct SheetParts {
    /// What stood above the first part's own title.
    std::string title;
    /// At least one.
    std::vector<SheetPart> parts;
};

/// The tables, lists of modifiers and keys of a sheet, whether they stand under or beside each
/// other. Two columns are a key if they explain `codes`, or the cells of a table above.
Result<SheetParts> partsOf(const Worksheet& sheet, Strings codes = {});

} // namespace adjutant
