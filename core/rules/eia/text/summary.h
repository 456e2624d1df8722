#pragma once

#include "core/rules/eia/play/board.h"

namespace adjutant::eia {

/// As UnitSummary::id, beside those of the kept armies.
constexpr int summaryId(UnitId id) {
    return -toInt(id);
}

/// The campaign's units, power by power, and then the kept armies.
std::vector<UnitSummary> summarizeUnits(const Game& game, const Board& board, const Viewer& viewer);
std::vector<SideTotals> totalsOf(const Game& game, const Board& board, const Viewer& viewer);
/// `month` and `powers`.
std::string campaignJson(const Game& game, const Viewer& viewer);

} // namespace adjutant::eia
