#pragma once

#include "core/rules/republic/tables/compiler.h"
#include "core/tables/display.h"

namespace adjutant::republic {

using AssaultColumnId = Id<struct AssaultColumnTag>;

enum class Arm { Infantry, Cavalry };

constexpr auto namesOf(Arm /*tag*/) {
    return nameList("infantry", "cavalry");
}

struct AssaultCell {
    Hits attacker;
    Hits defender;
    /// As written in the table of one kind of assault. Compiling gives them to a side.
    Hits loser;
    bool again = false;
    bool breakOff = false;
    bool breakthrough = false;
};

/// A kind of assault.
struct AssaultColumn {
    /// A cell for each arm, in each row.
    using Cells = std::vector<std::array<Sourced<AssaultCell>, 2>>;

    AssaultColumnId id;
    /// "assault", unless this kind has a table of its own.
    std::string table;
    Thresholds differences;
    Cells cells;
    /// Empty where the all-out settings serve instead.
    Cells allOutCells;
};

struct AssaultTables {
    std::vector<AssaultColumn> columns;
    Sourced<Hits> allOutLoser;
    Sourced<bool> allOutBreaksOff;
    Sourced<int> mostRounds;
};

CellFormat<AssaultCell> assaultCell();
/// Null where the cell holds no result.
const AssaultCell* findAssaultCell(const Charts& charts, const CellRef& ref);
/// The bands of one kind of assault beside its results, in words: "Defender 2P 1B". It has no
/// headings.
DisplayTable resultsInWords(const Charts& charts, const AssaultColumn& column, Arm arm,
                            bool allOut);
AssaultTables readAssaultTables(Compiler& compiler);

/// For each kind of assault that may have a table of its own: one to start from, with the values
/// that it has now.
Pack tablesByKind(const Charts& charts);

} // namespace adjutant::republic
