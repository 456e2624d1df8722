#pragma once

#include "app/cli/common.h"

namespace adjutant::cli {

/// What `roll` takes for a query, and `amend` to change one.
std::vector<OptionSpec> rollOptions();

/// Amends a roll on one of the user's charts, or of plain dice, and prints it.
Result<> amendRoll(const Call& call, Session& session, EntryNumber number);

} // namespace adjutant::cli
