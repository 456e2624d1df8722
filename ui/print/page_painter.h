#pragma once

#include "core/report/document.h"

class QPagedPaintDevice;

namespace adjutant::ui {

/// Paints the document in black on white, page by page. It stops after `mostPages`, if given.
/// Returns whether the whole document was painted. Any thread may call it.
Result<bool> paintDocument(QPagedPaintDevice& device, const Document& document,
                           const Progress& progress = {}, std::optional<int> mostPages = {});

} // namespace adjutant::ui
