#pragma once

#include "core/report/document.h"
#include "core/report/report.h"
#include "core/view/seat.h"

#include <map>
#include <string>

namespace adjutant {

/// The battle in brief, its story turn by turn, the units and the dice.
Document battleReport(const Game& game, const Report& report, const ReportOptions& options);
/// Every entry, with its dice and, if the report has them, its reasons.
Document fullLog(const Game& game, Report report);
/// A page for each player, with boxes filled in as the units stand, and the code of any link.
/// A page holds no more than its player may know, nor more than the viewer of `options`.
Document playersSheets(const Game& game, const ReportOptions& options,
                       const std::map<Seat, std::string>& links = {});
/// The charts in use, with the info strip.
Document chartSheet(const RuleSet& rules, const ChartSetPtr& chartSet);

} // namespace adjutant
