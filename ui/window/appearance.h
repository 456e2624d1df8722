#pragma once

class QMenu;

#include <functional>

namespace adjutant::ui {

/// The theme and text size that the user last chose.
void restoreAppearance();
void addAppearanceActions(QMenu& menu, const std::function<void()>& onTextSize);

} // namespace adjutant::ui
