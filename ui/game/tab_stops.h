#pragma once

#include <QWidget>

namespace adjutant::ui {

/// The controls in sight within `root` that Tab can reach, in the order of their layouts. Qt's own
/// order is that of their making, which goes wrong wherever controls come and go.
QWidgetList tabStopsIn(QWidget* root);

} // namespace adjutant::ui
