#pragma once

#include "ui/chart/controls/layout.h"

namespace adjutant::ui {

/// The chart's own, if it has one.
Layout layoutOf(const ChartId& chart);

void layOutArtillery(Controls& controls, QVBoxLayout& body);
void layOutAssault(Controls& controls, QVBoxLayout& body);

/// The leaders whose side has lost bases, to tick those who were near.
QWidget* makeLeaderList(Controls& controls);

} // namespace adjutant::ui
