#pragma once

#include "core/rules/eia/odds/advice.h"
#include "ui/widgets/results/chart_grid.h"

namespace adjutant::ui {

/// What the matrix shows: tables, or for the pairs that have them, odds as a heat map.
struct MatrixContent {
    const eia::Terrain& terrain;
    bool river = false;
    bool withOdds = false;
    std::vector<eia::PairOdds> pairs;
    const eia::Advice* advice = nullptr;
    std::optional<eia::Both<eia::ChitId>> lit;
    /// The lit pair then fights on its other tables.
    bool flankArrived = false;
    eia::Both<std::string> names{"Attacker", "Defender"};
};

/// As on the printed chart, the attacker's chits head the columns.
void showMatrix(ChartGrid& grid, const eia::Charts& charts, const MatrixContent& content);
/// The chits of a cell of the matrix. A heading has one, and the corner none.
eia::Both<eia::ChitId> chitsAt(const eia::Charts& charts, const CellRef& cell);

} // namespace adjutant::ui
