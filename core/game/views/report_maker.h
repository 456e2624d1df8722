#pragma once

#include "core/game/game.h"
#include "core/view/report.h"
#include "core/view/story.h"

// Copies out of a game what a printout may hold.
namespace adjutant {

Result<Report> makeReport(const Game& game, const ReportOptions& options,
                          const Progress& progress = {});
Story storyOf(const Game& game, const Report& report, const ReportOptions& options);
/// A page holds no more than its player may know, nor more than the viewer of `options`.
PlayersSheets sheetsOf(const Game& game, const ReportOptions& options);
QuickReference quickReference(const RuleSet& rules, const ChartSetPtr& charts);

} // namespace adjutant
