#pragma once

#include "ui/republic/controls.h"

namespace adjutant::ui {

/// The body of a chart's panel: its own layout if it has one, or else its inputs over its tables.
void layOutChart(Controls& controls, QVBoxLayout& body);

void layOutArtillery(Controls& controls, QVBoxLayout& body);
void layOutAssault(Controls& controls, QVBoxLayout& body);

/// The leaders whose side has lost bases, to tick those who were near.
QWidget* makeLeaderList(Controls& controls);

} // namespace adjutant::ui
