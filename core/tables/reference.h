#pragma once

#include "core/tables/display.h"
#include "core/tables/modifier.h"

#include <string>
#include <vector>

namespace adjutant {

/// One chart of the quick-reference sheet, with what it takes to play it from paper.
struct ReferenceSection {
    std::string title;
    /// The method. A ? follows each stand-in.
    Strings notes;
    std::vector<DisplayTable> tables;
    /// Below the tables: a name and a value in each row.
    std::vector<DisplayTable> lists;
};

using Reference = std::vector<ReferenceSection>;

/// Adds a list, unless there are no modifiers. Those that exclude each other are joined by "or".
void addModifiers(ReferenceSection& section, const std::string& heading,
                  const std::vector<const ChartModifier*>& modifiers);

} // namespace adjutant
