#pragma once

#include "core/base/sheets/workbook.h"

namespace adjutant {

class Archive;

/// Every sheet, with the values that its formulas last had.
Result<std::vector<Worksheet>> readOds(Archive& archive);

} // namespace adjutant
