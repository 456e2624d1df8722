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
    /// Columns that tie a row to others, and so are not copied into a new row.
    Strings tyingColumns;
};

/// Of the two tables that any rules may have.
inline const Shape labelsShape{.openRows = true, .tyingColumns = {"also-typed", "note"}};
inline const Shape turnSequenceShape{.openRows = true, .tyingColumns = {"charts"}};

/// By table. One that is not listed keeps its rows and columns.
using Shapes = std::map<std::string, Shape>;

} // namespace adjutant
