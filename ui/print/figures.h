#pragma once

#include "core/report/document.h"
#include "ui/print/sheet.h"

namespace adjutant::ui {

void paintGraph(Sheet& sheet, const block::Graph& graph);
void paintCode(Sheet& sheet, const block::Code& code);
void paintBoxes(Sheet& sheet, const block::Boxes& group);
/// What the first of them needs.
double roomToStart(const Sheet& sheet, const block::Boxes& group);

} // namespace adjutant::ui
