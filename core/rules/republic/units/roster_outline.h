#pragma once

#include "core/rules/republic/units/vocabulary.h"

namespace adjutant::republic {

/// The units and leaders of an outline, as a sheet would give them. None if no line of the text
/// stands under another.
Result<std::vector<RosterRow>> readOutlineRows(std::string_view text, const Vocabulary& words,
                                               const RosterChoices& choices, RosterTable& table,
                                               LineNotices& notices);

} // namespace adjutant::republic
