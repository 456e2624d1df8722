#pragma once

#include "core/game/game.h"
#include "core/view/report.h"
#include "core/view/story.h"

// Copies out of a game what a printout may hold.
namespace adjutant {

/// Refuses a printout or an export with secrets while the game has no umpire.
Result<> checkMayPrint(const Game& game, const Viewer& viewer);

Result<Report> makeReport(const Game& game, const ReportOptions& options,
                          const Progress& progress = {});
Story storyOf(const Game& game, const Report& report, const ReportOptions& options);
/// The notes to that side alone that still stand.
Strings notesFor(const Game& game, const std::string& side);
/// A page holds no more than its player may know, nor more than the viewer of `options`.
PlayersSheets sheetsOf(const Game& game, const ReportOptions& options);
QuickReference quickReference(const RuleSet& rules, const ChartSetPtr& charts);

} // namespace adjutant
