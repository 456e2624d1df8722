#include "core/base/files/csv.h"
#include "ui/game/roster/roster_preview.h"

#include <QApplication>
#include <QClipboard>
#include <QMimeData>
#include <QTextDocument>
#include <QTextTable>

namespace adjutant::ui {
namespace {

/// Fetches no picture or style that the page names.
class PlainDocument : public QTextDocument {
protected:
    QVariant loadResource(int /*type*/, const QUrl& /*name*/) override { return {}; }
};

std::string textIn(const QTextTableCell& cell) {
    QTextCursor cursor = cell.firstCursorPosition();
    cursor.setPosition(cell.lastPosition(), QTextCursor::KeepAnchor);
    return oneLine(cursor.selectedText().remove(QChar::ObjectReplacementCharacter).toStdString());
}

} // namespace

std::string pastedRoster() {
    const QMimeData* copied = QApplication::clipboard()->mimeData();
    if (copied == nullptr) {
        return {};
    }
    // The plain text of a web page leaves out a cell that reaches down from above, and so shifts
    // the rest of its row.
    const QString html = copied->html();
    if (!html.contains("rowspan", Qt::CaseInsensitive) ||
        std::cmp_greater(html.size(), bytesIn(largestRoster))) {
        return copied->text().toStdString();
    }
    PlainDocument page;
    page.setHtml(html);
    std::string csv;
    for (QTextFrame* frame : page.rootFrame()->childFrames()) {
        const auto* table = qobject_cast<QTextTable*>(frame);
        for (int row = 0; table != nullptr && row < table->rows(); ++row) {
            Strings cells;
            cells.reserve(table->columns());
            for (int column = 0; column < table->columns(); ++column) {
                const QTextTableCell cell = table->cellAt(row, column);
                cells.push_back(cell.column() == column ? textIn(cell) : "");
            }
            csv += csvLine(cells);
        }
    }
    return csv.empty() ? copied->text().toStdString() : csv;
}

} // namespace adjutant::ui
