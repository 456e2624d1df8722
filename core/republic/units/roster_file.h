#pragma once

#include "core/base/encoding.h"
#include "core/base/files.h"
#include "core/republic/units/roster.h"

namespace adjutant::republic {

inline constexpr Megabytes largestRoster{10};

struct RosterReading {
    std::vector<Profile> units;
    /// Each with its line, where it has one.
    Strings faults;
    /// Whatever was guessed or may have been misread.
    Strings notices;
    bool encodingInDoubt = false;

    /// The units, or the faults in one message: a roster is never half imported.
    Result<std::vector<Profile>> whole() const;
};

/// `present` are the units already in the game, whose names are taken.
RosterReading readRoster(const Charts& charts, std::string_view bytes,
                         const std::vector<Unit>& present = {},
                         const std::optional<Encoding>& encoding = {});
RosterReading readRosterFile(const Charts& charts, const Path& path,
                             const std::vector<Unit>& present = {},
                             const std::optional<Encoding>& encoding = {});
std::string rosterCsv(const std::vector<Unit>& units);

} // namespace adjutant::republic
