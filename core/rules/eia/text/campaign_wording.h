#pragma once

#include "core/rules/eia/text/wording.h"

namespace adjutant::eia {

/// A change by hand to armies, units or political points.
Told tellChange(const Charts& charts, const Record& record, Telling telling);
Told tellNaval(const SeaFight& fight, Telling telling);
/// "Naval battle off Trafalgar"
std::string navalTitle(const std::string& place);

} // namespace adjutant::eia
