#include "ui/widgets/clipboard.h"

#include "core/base/sheets/workbook.h"
#include "ui/widgets/qt_text.h"

#include <QApplication>
#include <QBuffer>
#include <QClipboard>
#include <QMimeData>
#include <QUrl>

namespace adjutant::ui {

std::string clipboardBytes() {
    const QMimeData* copied = QApplication::clipboard()->mimeData();
    if (copied == nullptr) {
        return {};
    }
    // The plain text of a table has lost its merged cells and its line breaks.
    if (const QString html = copied->html(); html.contains("<table", Qt::CaseInsensitive)) {
        return html.toStdString();
    }
    if (const QUrl file = copied->urls().value(0); file.isLocalFile()) {
        return readFile(toPath(file.toLocalFile()), largestWorkbook)
            .value_or(copied->text().toStdString());
    }
    if (copied->hasText() || !copied->hasImage()) {
        return copied->text().toStdString();
    }
    // Only its being a picture matters.
    QBuffer picture;
    QApplication::clipboard()->image().copy(0, 0, 1, 1).save(&picture, "PNG");
    return picture.data().toStdString();
}

} // namespace adjutant::ui
