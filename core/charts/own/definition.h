#pragma once

#include "core/charts/own/scale.h"
#include "core/tables/modifier_menu.h"

namespace adjutant::own {

enum class Applies { Die, Column, Row };

constexpr auto namesOf(Applies /*tag*/) {
    return nameList("die", "column", "row");
}

struct Modifier : ChartModifier {
    Sourced<Applies> applies;
};

/// A chart that is only data: one of the user's own.
struct Definition {
    ChartId id;
    std::string label;
    /// None for a look-up.
    std::optional<DiceCode> dice;
    Scale rows;
    Scale columns;
    PhaseId phase;
    Table table;
    std::vector<Modifier> modifiers;
    /// The stand-ins in its row of the index, on which every result rests.
    std::vector<CellRef> doubts;

    ModifierMenu menu() const;
};

/// Why a chart cannot have this id; empty if it can. `taken` are the rule set's charts and tables.
std::string objectionToId(const std::string& id, const Strings& taken);

/// The charts of the pack's index. They can be used if `faults` gains no error.
std::vector<Definition> readCharts(Pack& pack, const Strings& taken, Faults& faults);

} // namespace adjutant::own
