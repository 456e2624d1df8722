#pragma once

#include "core/report/document.h"
#include "ui/print/sheet.h"

namespace adjutant::ui {

/// Its headings are repeated on each page.
void paintTable(Sheet& sheet, const block::Table& table);
/// A short table is kept on one page; a long one needs room for a few rows.
double roomToStart(const Sheet& sheet, const block::Table& table);
void paintGraph(Sheet& sheet, const block::Graph& graph);

} // namespace adjutant::ui
