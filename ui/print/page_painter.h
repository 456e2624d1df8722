#pragma once

#include "core/report/document.h"
#include "core/view/report.h"

#include <QPicture>

#include <deque>

class QPageLayout;
class QPagedPaintDevice;

// Any thread may call these.
namespace adjutant::ui {

/// Paints the document in black on white, page by page. It stops after `mostPages`, if given.
/// Returns whether the whole document was painted.
Result<bool> paintDocument(QPagedPaintDevice& device, const Document& document,
                           const Progress& progress = {}, std::optional<int> mostPages = {});

using Pages = std::deque<QPicture>;

/// As paintDocument, for pages that are to be put on paper later and in any order.
Result<Pages> recordPages(const QPageLayout& layout, const Document& document,
                          const Progress& progress);
/// `order` counts the pages from 1.
Result<> replayPages(QPagedPaintDevice& device, const Pages& pages, const std::vector<int>& order,
                     const Progress& progress);

} // namespace adjutant::ui
