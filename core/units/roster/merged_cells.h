#pragma once

#include "core/units/roster/sheet.h"

namespace adjutant {

/// Which fields group the units, the side first. A merged cell is saved as its value and then
/// blanks.
struct Groups {
    FieldId side;
    /// The highest first.
    std::vector<FieldId> formations;
    FieldId player;
    /// What one cell may say for the whole of a lowest formation.
    std::vector<FieldId> shared;
};

/// The sheet's units by field, with merged cells filled in. A row that only heads a formation, or
/// only adds up, is left out.
std::vector<RosterRow> unmergedRows(const RosterSheet& sheet, const Groups& groups,
                                    const RosterChoices& choices, LineNotices& notices);
/// "Union." is the side Union. A side that is a slip of the pen from another gets a notice.
void unifySides(std::vector<RosterRow>& rows, const FieldId& side, LineNotices& notices);

} // namespace adjutant
