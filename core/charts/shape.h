#pragma once

#include "core/base/text.h"

#include <map>

namespace adjutant {

/// What a user may change about a table besides its values.
struct Shape {
    bool openRows = false;
    bool openColumns = false;
    /// Ids that a rule names. They can be relabelled but not removed.
    Strings fixedRows;
    Strings fixedColumns;
    /// The table whose rows this table's rows, or columns, follow.
    std::string rowsFollow;
    std::string columnsFollow;
    /// Of a table that the built-in pack lacks, and that the user may add.
    Strings optionalHeadings;
};

/// By table. One that is not listed keeps its rows and columns.
using Shapes = std::map<std::string, Shape>;

} // namespace adjutant
