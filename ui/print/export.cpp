#include "ui/print/export.h"

#include "core/report/formats.h"
#include "ui/print/page_painter.h"

#include <QBuffer>
#include <QPdfWriter>

namespace adjutant::ui {
namespace {
Result<std::string> toPdf(const Document& document, Paper paper, const Progress& progress) {
    QBuffer bytes;
    bytes.open(QIODevice::WriteOnly);
    QPdfWriter writer(&bytes);
    writer.setPageLayout(pageLayoutOf(paper));
    writer.setTitle(QString::fromStdString(document.title));
    writer.setCreator("Adjutant " ADJUTANT_VERSION);
    ADJ_CHECK(paintDocument(writer, document, progress));
    return bytes.data().toStdString();
}
} // namespace

QPageLayout pageLayoutOf(Paper paper) {
    return {QPageSize(paper == Paper::A4 ? QPageSize::A4 : QPageSize::Letter),
            QPageLayout::Portrait, QMarginsF(16, 14, 16, 16), QPageLayout::Millimeter};
}

Result<Document> documentFor(const Game& game, const PrintJob& job, const Progress& progress) {
    if (job.printout == Printout::Units) {
        return unitSheets(game, job.options);
    }
    if (job.printout == Printout::Charts) {
        return chartSheet(game.rules(), game.charts());
    }
    return makeReport(game, job.options, progress).map(reportDocument);
}

Result<std::string> exportBytes(const Game& game, const PrintJob& job, Format format,
                                const Progress& progress) {
    if (format == Format::Text || format == Format::Json || format == Format::Csv) {
        if (job.printout != Printout::Report) {
            return badInput("sheets come as pdf, html or md, not {}", nameOf(format));
        }
        return makeReport(game, job.options, progress)
            .map(format == Format::Json ? toJsonLog
                                        : (format == Format::Csv ? toCsv : toPlainText));
    }
    ADJ_TRY(const Document document, documentFor(game, job, progress));
    if (format == Format::Pdf) {
        return toPdf(document, job.paper, progress);
    }
    return format == Format::Html ? toHtml(document) : toMarkdown(document);
}

} // namespace adjutant::ui
