#pragma once

namespace adjutant::ui {

/// For a click that must not count twice, or that puts something else under the pointer.
void dropSecondHalfOfDoubleClick();

} // namespace adjutant::ui
