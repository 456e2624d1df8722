#pragma once

class QMenu;

namespace adjutant::ui {

/// The theme and text size that the user last chose.
void restoreAppearance();
void addAppearanceActions(QMenu& menu);

} // namespace adjutant::ui
