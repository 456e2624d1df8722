#pragma once

#include "core/report/document.h"
#include "core/view/report.h"
#include "core/view/seat.h"
#include "core/view/story.h"

#include <map>
#include <string>

namespace adjutant {

/// The battle in brief, its story turn by turn, the units and the dice.
Document battleReport(const Report& report, const Story& story);
/// Every entry, with its dice and, if the report has them, its reasons.
Document fullLog(Report report);
/// A page for each player, with boxes filled in as the units stand, and the code of any link.

Document playersSheets(const PlayersSheets& sheets, const std::map<Seat, std::string>& links = {});
/// The charts in use, with the info strip.
Document chartSheet(const QuickReference& reference);

} // namespace adjutant
