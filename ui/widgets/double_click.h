#pragma once

namespace adjutant::ui {

/// For a click that puts something else under the pointer, which a double click would then hit.
void dropSecondHalfOfDoubleClick();

} // namespace adjutant::ui
