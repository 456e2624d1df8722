#pragma once

#include "core/charts/own/definition.h"
#include "core/tables/chart_set.h"

namespace adjutant::own {

/// How a single table would be a chart: its row of the index.
struct Proposal {
    std::string label;
    /// As typed. Empty for a look-up, and where the table does not tell.
    std::string dice;
    /// None where the headings are numbers, which could be read either way.
    std::optional<ScaleKind> rows;
    std::optional<ScaleKind> columns;
    PhaseId phase;
    /// The corner, where it is no die and so leaves in doubt whether the rows are the roll.
    std::string doubtfulCorner;
    /// Only open bands suggest them, which other dice could fit as well.
    bool diceAreInDoubt = false;

    bool isRolled() const {
        return rows == ScaleKind::Roll || columns == ScaleKind::Roll || rows == ScaleKind::Result ||
               columns == ScaleKind::Result;
    }

    bool lacksDice() const { return dice.empty() && isRolled(); }

    /// What the user must still say about the rows or the columns, if anything.
    std::optional<std::string> question() const;
    bool operator==(const Proposal&) const = default;
};

/// An id like the label that neither the pack nor the rules use.
ChartId freeId(const Pack& pack, const std::string& label, const Strings& taken);

/// The pack with one chart more. A scale that is still open is a choice.
Pack withChart(Pack pack, const ChartId& id, const Proposal& proposal, Table table);
/// As withChart, but it refuses a name that another of the user's charts has.
Result<> addChart(Pack& pack, const ChartId& id, const Proposal& proposal, Table table);

/// The chart's table of modifiers is made if need be.
Result<Pack> withModifier(Pack pack, const ChartId& chart, const std::string& label, int value,
                          Applies applies);

/// Without the chart, its modifiers and its place in the turn.
Pack withoutChart(Pack pack, const ChartId& id);

} // namespace adjutant::own
