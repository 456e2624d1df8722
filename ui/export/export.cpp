#include "ui/export/export.h"

#include "core/report/formats.h"
#include "ui/print/page_painter.h"

#include <QBuffer>
#include <QPdfWriter>

namespace adjutant::ui {

Result<std::string> pdfBytes(const QPageLayout& layout, const QString& title,
                             const std::function<Result<>(QPagedPaintDevice&)>& paint) {
    QBuffer bytes;
    bytes.open(QIODevice::WriteOnly);
    QPdfWriter writer(&bytes);
    writer.setPageLayout(layout);
    writer.setTitle(title);
    writer.setCreator("Adjutant " ADJUTANT_VERSION);
    ADJ_CHECK(paint(writer));
    return bytes.data().toStdString();
}

QPageLayout pageLayoutOf(const PrintJob& job) {
    return {QPageSize(job.paper == Paper::A4 ? QPageSize::A4 : QPageSize::Letter),
            QPageLayout::Portrait,
            job.printout == Printout::Charts ? QMarginsF(8, 8, 8, 8) : QMarginsF(16, 14, 16, 16),
            QPageLayout::Millimeter};
}

Result<Document> documentFor(const Game& game, const PrintJob& job, const Progress& progress) {
    if (job.printout == Printout::Units) {
        ADJ_CHECK(checkMayPrint(game, job.options.viewer));
        return playersSheets(sheetsOf(game, job.options), job.links);
    }
    if (job.printout == Printout::Charts) {
        return chartSheet(quickReference(game.rules(), game.charts()));
    }
    ADJ_TRY(Report report, makeReport(game, job.options, progress));
    return job.printout == Printout::Log ? fullLog(std::move(report))
                                         : battleReport(report, storyOf(game, report, job.options));
}

Result<std::string> exportBytes(const Game& game, const PrintJob& job, Format format,
                                const Progress& progress) {
    if (!isDocument(format)) {
        if (job.printout > Printout::Log) {
            return badInput("sheets come as pdf, html or md, not {}", nameOf(format));
        }
        return makeReport(game, job.options, progress)
            .map(format == Format::Json ? toJsonLog
                                        : (format == Format::Csv ? toCsv : toPlainText));
    }
    ADJ_TRY(const Document document, documentFor(game, job, progress));
    if (format == Format::Pdf) {
        return pdfBytes(pageLayoutOf(job), QString::fromStdString(document.title),
                        [&](QPagedPaintDevice& pdf) {
                            return paintDocument(pdf, document, progress).map([](bool) {});
                        });
    }
    return format == Format::Html ? toHtml(document) : toMarkdown(document);
}

} // namespace adjutant::ui
