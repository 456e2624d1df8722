#include "ui/report/printing.h"

#include "core/store/format.h"
#include "ui/export/export.h"
#include "ui/print/page_painter.h"
#include "ui/report/background_work.h"
#include "ui/widgets/qt_text.h"

#include <QPrintEngine>
#include <QPrinter>

namespace adjutant::ui {
namespace {

/// Qt's dialog hands a list of pages such as 1,3-5 to CUPS, under this key, to be picked there.
bool picksItsOwnPages(const QPrinter& printer) {
    constexpr auto cupsOptions = 0xfe00;
    return fileOf(printer).isEmpty() &&
           printer.printEngine()
               ->property(static_cast<QPrintEngine::PrintEnginePropertyKey>(cupsOptions))
               .toStringList()
               .contains("page-ranges");
}

Result<std::vector<int>> orderFor(const QPrinter& printer, int pages) {
    const QPageRanges wanted = picksItsOwnPages(printer) ? QPageRanges() : printer.pageRanges();
    // Where the printer cannot make copies, and in a file, the program must.
    const int copies =
        printer.supportsMultipleCopies() && fileOf(printer).isEmpty() ? 1 : printer.copyCount();
    std::vector<int> once;
    for (int page = 1; page <= pages; ++page) {
        if (wanted.isEmpty() || wanted.contains(page)) {
            once.insert(once.end(), printer.collateCopies() ? 1 : copies, page);
        }
    }
    if (once.empty()) {
        return badInput("nothing was printed: there is no page {}, as this has {}",
                        wanted.firstPage(), counted(pages, "page"));
    }
    if (printer.pageOrder() == QPrinter::LastPageFirst) {
        std::ranges::reverse(once);
    }
    std::vector<int> order;
    for (int copy = 0; copy < (printer.collateCopies() ? copies : 1); ++copy) {
        order.insert(order.end(), once.begin(), once.end());
    }
    return order;
}

} // namespace

QString fileOf(const QPrinter& printer) {
    // Windows' "Print to file" is a port of this name, which asks for the file by itself.
    return printer.outputFileName() == "FILE:" ? QString() : printer.outputFileName();
}

bool usePaper(QPrinter& printer, const QPageLayout& wanted) {
    // QPrinter::setPageLayout would refuse the paper too, for the sake of a margin.
    const bool hasPaper = printer.setPageSize(wanted.pageSize());
    printer.setPageOrientation(wanted.orientation());
    QPageLayout present = printer.pageLayout();
    present.setUnits(wanted.units());
    // Rounding between units must not take a margin below the least.
    constexpr double slack = 0.1;
    printer.setPageMargins(wanted.margins() | (present.minimumMargins() + slack), wanted.units());
    return hasPaper;
}

Result<> printDocument(QPrinter& printer,
                       const std::function<Result<Document>(const Progress&)>& make,
                       QWidget* parent) {
    const QPageLayout layout = printer.pageLayout();
    Pages pages;
    ADJ_CHECK(runInBackground(parent, QObject::tr("Making the pages"),
                              [&](const Progress& progress) -> Result<> {
                                  ADJ_TRY(const Document document, make(progress));
                                  ADJ_TRY(pages, recordPages(layout, document, progress));
                                  return {};
                              }));
    ADJ_TRY(const auto order, orderFor(printer, static_cast<int>(pages.size())));
    if (fileOf(printer).isEmpty()) {
        ADJ_CHECK(runInBackground(
            parent, QObject::tr("Sending to the printer"),
            [&](const Progress& progress) { return replayPages(printer, pages, order, progress); },
            Cancel::Impossible));
        return printer.printerState() == QPrinter::Error
                   ? fail(Cause::Io, "the printer did not take the pages")
                   : Result<>();
    }
    // QPrinter would not notice a failed write.
    return runInBackground(
        parent, QObject::tr("Printing to a file"), [&](const Progress& progress) -> Result<> {
            ADJ_TRY(const std::string bytes,
                    pdfBytes(layout, printer.docName(), [&](QPagedPaintDevice& pdf) {
                        return replayPages(pdf, pages, order, progress);
                    }));
            return writeExport(toPath(printer.outputFileName()), bytes);
        });
}

} // namespace adjutant::ui
