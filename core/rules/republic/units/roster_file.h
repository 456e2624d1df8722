#pragma once

#include "core/rules/republic/units/roster.h"

#include <span>

namespace adjutant::republic {

struct RosterReading : RosterTable {
    std::vector<Profile> units;

    Result<std::vector<Profile>> whole() const;
};

/// The game that an order of battle is read for.
struct RosterContext {
    std::optional<Clock> clock;
    /// Their names are taken.
    std::span<const Unit> present;
    RosterChoices choices;
};

/// Reads a spreadsheet's file or cells, a Markdown table, or an outline.
RosterReading readRoster(const Charts& charts, std::string_view bytes,
                         const RosterContext& context = {});

std::string rosterCsv(const std::vector<Unit>& units, RosterExport which = RosterExport::Starting);

} // namespace adjutant::republic
