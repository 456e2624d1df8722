#include "ui/report/report_dialog.h"

#include "core/store/format.h"
#include "ui/print/page_painter.h"
#include "ui/report/background_work.h"
#include "ui/report/printing.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/qt_text.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPrintDialog>
#include <QPrintPreviewWidget>
#include <QPushButton>
#include <QSettings>
#include <QSpinBox>
#include <QTimer>

namespace adjutant::ui {
namespace {
constexpr int previewPages = 20;
constexpr int firstSideRow = 2;
} // namespace

ReportDialog::ReportDialog(const Game& game, const QString& title, QWidget* parent)
    : QDialog(parent), game_(game), printout_(new QComboBox), title_(new QLineEdit(title)),
      reasons_(new QCheckBox(tr("With &reasons"))),
      undone_(new QCheckBox(tr("Show &undone entries"))), firstTurn_(new QSpinBox),
      lastTurn_(new QSpinBox), subject_(new QComboBox), viewer_(new QComboBox),
      paper_(new QComboBox), message_(plainLabel({}, true)) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Print or export"));
    resize(parent->window()->size() * 0.92);
    previewPaper_.setOutputFormat(QPrinter::PdfFormat);
    previewPaper_.setResolution(300);
    preview_ = new QPrintPreviewWidget(&previewPaper_);
    preview_->setAccessibleName(tr("Preview"));
    preview_->setZoomMode(QPrintPreviewWidget::FitToWidth);
    message_->setAccessibleName(tr("Message"));

    auto* side = new QWidget;
    side->setMaximumWidth(em(this) * 24);
    auto* form = new QFormLayout(side);
    addChoices(*form);
    addButtons(*form);
    auto* row = new QHBoxLayout(this);
    row->addWidget(side);
    row->addWidget(preview_, 1);

    auto* pace = new QTimer(this);
    pace->setSingleShot(true);
    pace->setInterval(std::chrono::milliseconds(150));
    connect(pace, &QTimer::timeout, this, &ReportDialog::refresh);
    const auto later = qOverload<>(&QTimer::start);
    connect(viewer_, &QComboBox::currentIndexChanged, this, &ReportDialog::listSubjects);
    connect(subject_, &QComboBox::activated, this, &ReportDialog::keepSecretsFromSubject);
    for (QComboBox* box : {printout_, subject_, viewer_, paper_}) {
        connect(box, &QComboBox::currentIndexChanged, pace, later);
    }
    for (QCheckBox* box : {reasons_, undone_}) {
        connect(box, &QCheckBox::toggled, pace, later);
    }
    for (QSpinBox* box : {firstTurn_, lastTurn_}) {
        connect(box, &QSpinBox::valueChanged, pace, later);
    }
    connect(title_, &QLineEdit::textChanged, pace, later);
    connect(preview_, &QPrintPreviewWidget::paintRequested, this, [this](QPrinter* pages) {
        if (!paintDocument(*pages, document_, {}, previewPages).value_or(true)) {
            message_->setText(
                tr("The preview stops after %1 pages. Printing and exporting take them all.")
                    .arg(previewPages));
        }
    });
    QTimer::singleShot(0, this, &ReportDialog::refresh);
}

// The preview holds on to its printer, which is a member and would go first.
ReportDialog::~ReportDialog() {
    delete preview_;
}

void ReportDialog::addChoices(QFormLayout& form) {
    printout_->addItems({tr("Battle report"), tr("Unit sheets"), tr("Quick-reference charts")});
    paper_->addItems({tr("A4"), tr("Letter")});
    const bool letterCountry =
        QLocale().territory() == QLocale::UnitedStates || QLocale().territory() == QLocale::Canada;
    paper_->setCurrentIndex(
        std::clamp(QSettings().value("paper", letterCountry ? 1 : 0).toInt(), 0, 1));
    viewer_->addItems({tr("The umpire"), tr("A spectator")});
    for (const auto& side : game_.board().sides()) {
        viewer_->addItem(qs(side));
    }
    listSubjects();
    int turns = 1;
    for (int number = 1; number <= game_.size(); ++number) {
        turns = std::max(turns, game_.entry(EntryNumber{number}).moment.turn);
    }
    firstTurn_->setRange(1, turns);
    lastTurn_->setRange(1, turns);
    lastTurn_->setValue(turns);
    const std::vector<std::pair<QString, QWidget*>> rows{
        {tr("Print"), printout_},   {tr("Title"), title_},  {tr("From turn"), firstTurn_},
        {tr("To turn"), lastTurn_}, {tr("Only"), subject_}, {tr("As seen by"), viewer_},
        {tr("Paper"), paper_}};
    for (const auto& [caption, control] : rows) {
        control->setAccessibleName(caption);
        control->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        control->setMinimumWidth(em(this) * 14);
        form.addRow(caption, control);
    }
    form.addRow(reasons_);
    form.addRow(undone_);
}

void ReportDialog::addButtons(QFormLayout& form) {
    auto* toPrinter = new QPushButton(tr("&Print…"));
    connect(toPrinter, &QPushButton::clicked, this, &ReportDialog::print);
    form.addRow(toPrinter);
    const std::vector<std::pair<Format, QString>> formats{{Format::Pdf, tr("PDF")},
                                                          {Format::Html, tr("HTML")},
                                                          {Format::Md, tr("Markdown")},
                                                          {Format::Csv, tr("CSV")},
                                                          {Format::Json, tr("JSON")}};
    for (const auto& [format, name] : formats) {
        auto* button = new QPushButton(tr("Save as %1…").arg(name));
        exports_[format] = button;
        form.addRow(button);
        connect(button, &QPushButton::clicked, this, [this, kind = format, caption = name] {
            const auto path = askFileToSave(this, tr("Save as %1").arg(caption),
                                            qs(job().options.title + " " + nameOf(job().printout)),
                                            qs("." + nameOf(kind)), caption);
            if (path) {
                tell(exportTo(*path, kind), tr("Saved as %1").arg(qs(textOf(*path))));
            }
        });
    }
    auto* close = new QPushButton(tr("Close"));
    connect(close, &QPushButton::clicked, this, &QDialog::reject);
    form.addRow(close);
    form.addRow(message_);
}

void ReportDialog::listSubjects() {
    const QString chosen = subject_->currentText();
    subject_->clear();
    subject_->addItem(tr("Everyone"));
    for (const auto& side : game_.board().sides()) {
        subject_->addItem(qs(side), qs(side));
    }
    for (const UnitSummary& unit :
         game_.rules().units(game_, game_.board(), job().options.viewer)) {
        subject_->addItem(qs(unit.side + ": " + unit.name), unit.id);
    }
    subject_->setCurrentIndex(std::max(0, subject_->findText(chosen)));
}

/// Under fog, a printout of one side is most likely for that side's eyes.
void ReportDialog::keepSecretsFromSubject() {
    const Strings sides = game_.board().sides();
    const auto side = std::ranges::find(sides, job().options.side);
    if (game_.hasFog() && side != sides.end()) {
        viewer_->setCurrentIndex(firstSideRow + static_cast<int>(side - sides.begin()));
    }
}

PrintJob ReportDialog::job() const {
    PrintJob chosen{static_cast<Printout>(printout_->currentIndex()),
                    {.title = title_->text().toStdString(),
                     .reasons = reasons_->isChecked(),
                     .undone = undone_->isChecked()},
                    static_cast<Paper>(paper_->currentIndex())};
    ReportOptions& options = chosen.options;
    if (viewer_->currentIndex() > 0) {
        options.viewer = viewer_->currentIndex() < firstSideRow
                             ? Viewer::spectator()
                             : Viewer::ofSide(viewer_->currentText().toStdString());
    }
    if (firstTurn_->value() > 1) {
        options.firstTurn = firstTurn_->value();
    }
    if (lastTurn_->value() < lastTurn_->maximum()) {
        options.lastTurn = lastTurn_->value();
    }
    const QVariant subject = subject_->currentData();
    if (subject.typeId() == QMetaType::Int) {
        options.unit = subject.toInt();
    }
    if (subject.typeId() == QMetaType::QString) {
        options.side = subject.toString().toStdString();
    }
    return chosen;
}

void ReportDialog::refresh() {
    const PrintJob chosen = job();
    QSettings().setValue("paper", paper_->currentIndex());
    for (QWidget* control :
         std::initializer_list<QWidget*>{reasons_, undone_, firstTurn_, lastTurn_,
                                         exports_.at(Format::Csv), exports_.at(Format::Json)}) {
        control->setEnabled(chosen.printout == Printout::Report);
    }
    Document made;
    tell(runInBackground(this, tr("Making the report"),
                         [&](const Progress& progress) -> Result<> {
                             ADJ_TRY(made, documentFor(game_, chosen, progress));
                             return {};
                         }),
         {});
    document_ = std::move(made);
    previewPaper_.setPageLayout(pageLayoutOf(chosen.paper));
    preview_->updatePreview();
}

Result<> ReportDialog::exportTo(const Path& path, Format format) {
    return runInBackground(this, tr("Exporting"), [&, chosen = job()](const Progress& progress) {
        return exportBytes(game_, chosen, format, progress).and_then([&](const std::string& bytes) {
            return writeExport(path, bytes);
        });
    });
}

void ReportDialog::print() {
    QPrinter printer(QPrinter::HighResolution);
    printer.setPageLayout(pageLayoutOf(job().paper));
    // Qt makes the default name of a file from it, and drops what follows the last dot.
    printer.setDocName(qs(fileNameFor(job().options.title)) + ".pdf");
    QPrintDialog dialog(&printer, this);
    if (dialog.exec() != QDialog::Accepted) {
        return;
    }
    const QString file = printer.outputFileName();
    tell(printDocument(
             printer,
             [this, chosen = job()](const Progress& progress) {
                 return documentFor(game_, chosen, progress);
             },
             this),
         file.isEmpty() ? tr("Sent to the printer.") : tr("Saved as %1").arg(file));
}

void ReportDialog::tell(const Result<>& done, const QString& success) {
    message_->setText(done ? success : messageOf(done.error()));
}

} // namespace adjutant::ui
