#include "ui/report/report_dialog.h"

#include "core/base/files/system.h"
#include "core/game/commands.h"
#include "core/game/views/unit_views.h"
#include "core/report/formats.h"
#include "core/store/format.h"
#include "ui/print/page_painter.h"
#include "ui/report/background_work.h"
#include "ui/report/printing.h"
#include "ui/widgets/dialogs/file_dialogs.h"
#include "ui/widgets/qt_text.h"

#include <QCheckBox>
#include <QClipboard>
#include <QComboBox>
#include <QFormLayout>
#include <QGridLayout>
#include <QGuiApplication>
#include <QLabel>
#include <QLineEdit>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QPrintDialog>
#include <QPrintPreviewWidget>
#include <QPrinterInfo>
#include <QPushButton>
#include <QSettings>
#include <QSpinBox>
#include <QTimer>

#include <utility>

namespace adjutant::ui {
namespace {
constexpr int previewPages = 20;
constexpr int umpiresRow = 1;
} // namespace

ReportDialog::ReportDialog(GameDocument& document, std::map<Seat, std::string> links,
                           QWidget* parent)
    : QDialog(parent), live_(document), game_(document.game()), links_(std::move(links)),
      printout_(new QComboBox),
      title_(new QLineEdit(qs(titleOf(game_, document.session().path())))), winner_(new QComboBox),
      summary_(new QPlainTextEdit(qs(game_.scenario().summary))),
      codes_(new QCheckBox(tr("With each p&hone's code"))),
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
    side->setMaximumWidth(em(this) * 27);
    form_ = new QFormLayout(side);
    addChoices(*form_);
    addButtons(*form_);
    auto* row = new QHBoxLayout(this);
    row->addWidget(side);
    row->addWidget(preview_, 1);

    auto* pace = new QTimer(this);
    pace->setSingleShot(true);
    pace->setInterval(std::chrono::milliseconds(150));
    connect(pace, &QTimer::timeout, this, &ReportDialog::refresh);
    const auto later = qOverload<>(&QTimer::start);
    connect(viewer_, &QComboBox::currentIndexChanged, this, &ReportDialog::listSubjects);
    connect(printout_, &QComboBox::currentIndexChanged, this, &ReportDialog::listSubjects);
    for (QComboBox* box : {printout_, subject_, viewer_, paper_}) {
        connect(box, &QComboBox::currentIndexChanged, pace, later);
    }
    for (QCheckBox* box : {reasons_, undone_, codes_}) {
        connect(box, &QCheckBox::toggled, pace, later);
    }
    for (QSpinBox* box : {firstTurn_, lastTurn_}) {
        connect(box, &QSpinBox::valueChanged, pace, later);
    }
    connect(title_, &QLineEdit::textChanged, pace, later);
    connect(winner_, &QComboBox::currentTextChanged, pace, later);
    connect(summary_, &QPlainTextEdit::textChanged, pace, later);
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
    printout_->addItems(
        {tr("Battle report"), tr("Full log"), tr("Players' sheets"), tr("Quick-reference charts")});
    paper_->addItems({tr("A4"), tr("Letter")});
    const bool letterCountry =
        QLocale().territory() == QLocale::UnitedStates || QLocale().territory() == QLocale::Canada;
    paper_->setCurrentIndex(
        std::clamp(QSettings().value("paper", letterCountry ? 1 : 0).toInt(), 0, 1));
    viewer_->addItems({tr("A spectator: no secrets"), tr("The umpire: every secret")});
    for (const auto& side : game_.board().sides()) {
        viewer_->addItem(qs(side));
        winner_->addItem(qs(side));
    }
    viewer_->setEnabled(game_.hasUmpire());
    winner_->addItem(tr("A draw"));
    winner_->setEditable(true);
    winner_->setCompleter(nullptr);
    winner_->setInsertPolicy(QComboBox::NoInsert);
    winner_->lineEdit()->setMaxLength(longestTitle);
    winner_->setCurrentText(qs(game_.scenario().winner));
    summary_->setTabChangesFocus(true);
    summary_->setPlaceholderText(tr("How it went, in your words"));
    summary_->setFixedHeight(em(this) * 5);
    reasons_->setChecked(true);
    undone_->setChecked(true);
    codes_->setEnabled(!links_.empty());
    codes_->setToolTip(tr("Start sharing first: Table → Share with phones"));
    listSubjects();
    int turns = 1;
    for (int number = 1; number <= game_.size(); ++number) {
        turns = std::max(turns, game_.entry(EntryNumber{number}).moment.turn);
    }
    firstTurn_->setRange(1, turns);
    lastTurn_->setRange(1, turns);
    lastTurn_->setValue(turns);
    const std::vector<std::pair<QString, QWidget*>> rows{
        {tr("Print"), printout_},    {tr("Title"), title_},         {tr("Who won"), winner_},
        {tr("Paragraph"), summary_}, {tr("From turn"), firstTurn_}, {tr("To turn"), lastTurn_},
        {tr("Only"), subject_},      {tr("As seen by"), viewer_},   {tr("Paper"), paper_}};
    for (const auto& [caption, control] : rows) {
        control->setAccessibleName(caption);
        control->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        control->setMinimumWidth(em(this) * 14);
        form.addRow(caption, control);
    }
    form.addRow(reasons_);
    form.addRow(undone_);
    form.addRow(codes_);
}

void ReportDialog::addButtons(QFormLayout& form) {
    auto* toPrinter = new QPushButton(tr("&Print…"));
    connect(toPrinter, &QPushButton::clicked, this, &ReportDialog::print);
    form.addRow(toPrinter);
    auto* toClipboard = new QPushButton(tr("&Copy for a forum or mail"));
    connect(toClipboard, &QPushButton::clicked, this, &ReportDialog::copy);
    form.addRow(toClipboard);
    auto* saving = new QGridLayout;
    form.addRow(saving);
    const std::vector<std::pair<Format, QString>> formats{{Format::Pdf, tr("PDF")},
                                                          {Format::Html, tr("HTML")},
                                                          {Format::Md, tr("Markdown")},
                                                          {Format::Csv, tr("CSV")},
                                                          {Format::Json, tr("JSON")}};
    for (const auto& [format, name] : formats) {
        auto* button = new QPushButton(tr("Save as %1…").arg(name));
        saving->addWidget(button, saving->count() / 2, saving->count() % 2);
        exports_[format] = button;
        connect(button, &QPushButton::clicked, this, [this, kind = format, caption = name] {
            const auto path = askFileToSave(this, tr("Save as %1").arg(caption),
                                            qs(job().options.title + " " + nameOf(job().printout)),
                                            qs("." + nameOf(kind)), caption);
            if (path) {
                tell(exportTo(*path, kind), tr("Saved as %1").arg(qs(textOf(*path))));
            }
        });
    }
    exports_.at(Format::Pdf)->setShortcut(QKeySequence::Save);
    auto* close = new QPushButton(tr("Close"));
    connect(close, &QPushButton::clicked, this, &QDialog::reject);
    saving->addWidget(close, saving->count() / 2, saving->count() % 2);
    form.addRow(message_);
}

void ReportDialog::listSubjects() {
    const QString chosen = subject_->currentText();
    subject_->clear();
    subject_->addItem(tr("Everyone"));
    for (const auto& side : game_.board().sides()) {
        subject_->addItem(qs(side), qs(side));
    }
    for (const UnitView& unit : viewUnits(game_, job().options.viewer)) {
        subject_->addItem(qs(unit.side + ": " + unit.name), toInt(unit.id));
    }
    subject_->setCurrentIndex(std::max(0, subject_->findText(chosen)));
}

PrintJob ReportDialog::job() const {
    PrintJob chosen{static_cast<Printout>(printout_->currentIndex()),
                    {.title = title_->text().toStdString()},
                    static_cast<Paper>(paper_->currentIndex())};
    ReportOptions& options = chosen.options;
    if (chosen.printout == Printout::Log) {
        options.reasons = reasons_->isChecked();
        options.undone = undone_->isChecked();
    }
    if (codes_->isChecked()) {
        chosen.links = links_;
    }
    // Each player's sheet has that player's own view.
    if (viewer_->currentIndex() == umpiresRow || chosen.printout == Printout::Units) {
        options.viewer = Viewer::umpire();
    } else if (viewer_->currentIndex() > umpiresRow) {
        options.viewer = Viewer::ofSide(viewer_->currentText().toStdString());
    }
    if (firstTurn_->value() > 1) {
        options.firstTurn = firstTurn_->value();
    }
    if (lastTurn_->value() < lastTurn_->maximum()) {
        options.lastTurn = lastTurn_->value();
    }
    const QVariant subject = subject_->currentData();
    if (subject.typeId() == QMetaType::Int) {
        options.unit = UnitId{subject.toInt()};
    }
    if (subject.typeId() == QMetaType::QString) {
        options.side = subject.toString().toStdString();
    }
    return chosen;
}

bool ReportDialog::refresh() {
    const PrintJob chosen = job();
    QSettings().setValue("paper", paper_->currentIndex());
    const std::vector<std::pair<QWidget*, Printout>> ofOne{{winner_, Printout::Report},
                                                           {summary_, Printout::Report},
                                                           {reasons_, Printout::Log},
                                                           {undone_, Printout::Log},
                                                           {codes_, Printout::Units}};
    for (const auto& [control, printout] : ofOne) {
        form_->setRowVisible(control, chosen.printout == printout);
    }
    form_->setRowVisible(viewer_, chosen.printout <= Printout::Log);
    form_->setRowVisible(title_, chosen.printout != Printout::Charts);
    for (QWidget* control : std::initializer_list<QWidget*>{
             firstTurn_, lastTurn_, exports_.at(Format::Csv), exports_.at(Format::Json)}) {
        control->setEnabled(chosen.printout <= Printout::Log);
    }
    Document made;
    tell(runInBackground(this, tr("Making the report"),
                         [&, game = judged()](const Progress& progress) -> Result<> {
                             ADJ_CHECK(game);
                             ADJ_TRY(made, documentFor(*game, chosen, progress));
                             return {};
                         }),
         {});
    document_ = std::move(made);
    usePaper(previewPaper_, pageLayoutOf(chosen));
    preview_->updatePreview();
    return !document_.blocks.empty();
}

Options ReportDialog::verdict() const {
    return {{"winner", winner_->currentText().toStdString()},
            {"summary", summary_->toPlainText().toStdString()}};
}

Result<Game> ReportDialog::judged() const {
    ADJ_TRY(const Scenario wanted, withOptions(game_.scenario(), *game_.charts(), verdict()));
    if (wanted == game_.scenario()) {
        return game_;
    }
    return scenarioEntry(game_, verdict()).map([&](const Entry& entry) {
        return game_.with(entry);
    });
}

Result<> ReportDialog::keepVerdict() {
    const Game& game = live_.game();
    ADJ_TRY(const Scenario wanted, withOptions(game.scenario(), *game.charts(), verdict()));
    return wanted == game.scenario() ? Result<>()
                                     : live_.submit([options = verdict()](const Game& now) {
                                           return scenarioEntry(now, options);
                                       });
}

void ReportDialog::done(int result) {
    if (const auto kept = keepVerdict(); !kept && !std::exchange(warnedOfLoss_, true)) {
        message_->setText(messageOf(kept.error()) + " " +
                          tr("Close again to give up who won and the paragraph."));
        return;
    }
    QDialog::done(result);
}

/// Mail takes the HTML, and a forum's plain box the Markdown.
void ReportDialog::copy() {
    if (!refresh()) {
        return;
    }
    auto* both = new QMimeData;
    both->setHtml(qs(toHtml(document_)));
    both->setText(qs(toMarkdown(document_)));
    QGuiApplication::clipboard()->setMimeData(both);
    tell(keepVerdict(), document_.readers.empty() && job().printout != Printout::Units
                            ? tr("Copied. Paste it into a mail or a forum.")
                            : tr("Copied, with its secrets. Mind where you paste it."));
}

Result<> ReportDialog::exportTo(const Path& path, Format format) {
    ADJ_TRY(const Game game, judged());
    live_.report(keepVerdict());
    return runInBackground(this, tr("Exporting"), [&, chosen = job()](const Progress& progress) {
        return exportBytes(game, chosen, format, progress).and_then([&](const std::string& bytes) {
            return writeExport(path, bytes);
        });
    });
}

void ReportDialog::print() {
    // Only elsewhere does the print dialog open with no printer, to offer a file.
    if (onWindows && QPrinterInfo::availablePrinterNames().isEmpty()) {
        message_->setText(tr("No printer is installed. Save as PDF instead."));
        return;
    }

    QPrinter printer(QPrinter::HighResolution);
    if (!usePaper(printer, pageLayoutOf(job()))) {
        message_->setText(tr("The printer does not offer that paper. Choose one in its dialog."));
    }
    // Qt makes the default name of a file from it, and drops what follows the last dot.
    printer.setDocName(qs(fileNameFor(job().options.title)) + ".pdf");
    QPrintDialog dialog(&printer, this);
    if (dialog.exec() != QDialog::Accepted) {
        return;
    }
    const QString file = fileOf(printer);
    tell(printDocument(
             printer,
             [game = judged(), chosen = job()](const Progress& progress) {
                 return game.and_then(
                     [&](const Game& told) { return documentFor(told, chosen, progress); });
             },
             this),
         file.isEmpty() ? tr("Sent to the printer.") : tr("Saved as %1").arg(file));
}

void ReportDialog::tell(const Result<>& done, const QString& success) {
    message_->setText(done ? success : messageOf(done.error()));
}

} // namespace adjutant::ui
