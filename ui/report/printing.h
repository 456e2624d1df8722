#pragma once

#include "core/report/document.h"
#include "core/view/report.h"

#include <QPageLayout>

class QPrinter;
class QWidget;

namespace adjutant::ui {

/// Prints with the pages, copies and order that are set on the printer. All pages are made before
/// the first is sent, as not every system can call a job back; until then Cancel stops it. A file
/// is written whole or not at all.
Result<> printDocument(QPrinter& printer,
                       const std::function<Result<Document>(const Progress&)>& make,
                       QWidget* parent);

/// The PDF that the printer is to write. Empty for paper.
QString fileOf(const QPrinter& printer);

/// With wider margins where the printer needs them. False if it has no such paper.
bool usePaper(QPrinter& printer, const QPageLayout& wanted);

} // namespace adjutant::ui
