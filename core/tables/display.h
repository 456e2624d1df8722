#pragma once

#include "core/tables/chart_set.h"

namespace adjutant {

struct DisplayCell {
    /// With labels in place of ids, and the stand-in mark.
    std::string text;
    CellRef ref;
    bool standIn = false;
    /// A heading, or the name of a row.
    bool heading = false;

    bool operator==(const DisplayCell&) const = default;
};

/// A table as screen and paper show it. The first row holds the headings.
using DisplayTable = std::vector<std::vector<DisplayCell>>;

/// With `columns` given, only those and the ones that name the rows.
DisplayTable displayTable(const ChartSet& charts, const std::string& name,
                          const Strings& columns = {});

/// With rows as columns.
DisplayTable transposed(const DisplayTable& table);

/// "Artillery: M Rifle, 8"
std::string placeInWords(const ChartSet& charts, const CellRef& ref);
/// The quiet note under a result; empty without stand-ins.
std::string standInNote(const ChartSet& charts, const std::vector<CellRef>& standIns);

/// "Each side in turn: Command, Maneuver; then, once: Panic"
std::string turnSequenceText(const ChartSet& charts);

} // namespace adjutant
