#pragma once

#include "core/charts/display.h"

namespace adjutant {

/// One chart of the quick-reference sheet, with what it takes to play it from paper.
struct ReferenceSection {
    std::string title;
    /// Above the tables: the method, then the modifiers.
    Strings notes;
    std::vector<DisplayTable> tables;
};

using Reference = std::vector<ReferenceSection>;

} // namespace adjutant
