#pragma once

#include "core/units/roster/roster_table.h"

namespace adjutant {

/// A line of an outline, without its bullet.
struct OutlineLine {
    int line = 0;
    std::string text;
    /// Its place in the list.
    std::optional<std::size_t> parent;
    /// 0 with nothing under it, 1 with only such lines under it, and so on.
    int height = 0;
};

/// Depth is indentation, or else a change of bullet.
Result<std::vector<OutlineLine>> readOutline(std::string_view text);

/// Takes out the lines at these places. What stood under one goes to the line above it.
void dissolve(std::vector<OutlineLine>& lines, const std::set<std::size_t>& places);

/// A line's name, and what follows it.
struct OutlineParts {
    std::string name;

    /// After a dash or colon, or in brackets, and as it was written there.
    struct Aside {
        std::string written;
        Strings parts;
    };

    std::vector<Aside> asides;
    /// After commas.
    Strings parts;
};

OutlineParts partsOf(const std::string& text);

} // namespace adjutant
