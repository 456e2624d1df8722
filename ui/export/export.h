#pragma once

#include "core/game/views/report_maker.h"
#include "core/report/document.h"
#include "core/report/printouts.h"

#include <map>

class QPageLayout;
class QPagedPaintDevice;
class QString;

namespace adjutant::ui {

enum class Format { Text, Json, Csv, Md, Html, Pdf };

constexpr auto namesOf(Format /*tag*/) {
    return nameList("text", "json", "csv", "md", "html", "pdf");
}

/// As opposed to the log as data.
constexpr bool isDocument(Format format) {
    return format == Format::Md || format == Format::Html || format == Format::Pdf;
}

enum class Printout { Report, Log, Units, Charts };

constexpr auto namesOf(Printout /*tag*/) {
    return nameList("report", "log", "units", "charts");
}

enum class Paper { A4, Letter };

constexpr auto namesOf(Paper /*tag*/) {
    return nameList("a4", "letter");
}

struct PrintJob {
    Printout printout = Printout::Report;
    ReportOptions options;
    Paper paper = Paper::A4;
    /// For the codes on the players' sheets.
    std::map<Seat, std::string> links;
};

QPageLayout pageLayoutOf(const PrintJob& job);
Result<Document> documentFor(const Game& game, const PrintJob& job, const Progress& progress = {});
Result<std::string> pdfBytes(const QPageLayout& layout, const QString& title,
                             const std::function<Result<>(QPagedPaintDevice&)>& paint);
/// The bytes of the file. A PDF needs a QGuiApplication.
Result<std::string> exportBytes(const Game& game, const PrintJob& job, Format format,
                                const Progress& progress = {});

} // namespace adjutant::ui
