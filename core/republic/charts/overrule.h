#pragma once

#include "core/republic/charts/ruling.h"

namespace adjutant::republic {

/// An outcome written as its cell would be: "2M 1B" for artillery, "D 2P; breakthrough" for an
/// assault, "rattled" for a rally. What follows from it, such as overload, is worked out.
Result<Outcome> readOutcome(const Charts& charts, const Situation& situation,
                            std::string_view typed);
/// Texts that readOutcome takes, to offer the umpire.
Strings suggestedOutcomes(const Charts& charts, const Situation& situation);

} // namespace adjutant::republic
