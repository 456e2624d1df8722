#pragma once

#include "core/report/document.h"
#include "core/view/report.h"
#include "core/view/story.h"

namespace adjutant {

// The parts that the battle report and the full log are made of.
void addTitle(const Report& report, Blocks& blocks);
/// Who won, and the umpire's paragraph.
void addVerdict(const Report& report, Blocks& blocks);
void addLosses(const Report& report, Blocks& blocks);
/// The graph of strength, with the story's turning points.
void addCourse(const Report& report, const Story& story, Blocks& blocks);
/// Who did and took the most, and the leaders lost.
void addHonours(const Report& report, const Story& story, Blocks& blocks);
void addUnits(const Report& report, Blocks& blocks);
void addDice(const Report& report, Blocks& blocks);

} // namespace adjutant
