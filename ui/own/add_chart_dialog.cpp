#include "ui/own/add_chart_dialog.h"

#include "core/base/files/encoding.h"
#include "core/charts/own/table_chart.h"
#include "core/tables/files/pack_files.h"
#include "core/tables/own_tables.h"
#include "ui/chart/trial_panel.h"
#include "ui/game/user_library.h"
#include "ui/widgets/dialogs/file_dialogs.h"
#include "ui/widgets/dialogs/form_dialog.h"
#include "ui/widgets/qt_text.h"
#include "ui/widgets/theme.h"

#include <QApplication>
#include <QCheckBox>
#include <QClipboard>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>

namespace adjutant::ui {

namespace {

using own::ScaleKind;

QComboBox* scaleBox(own::Direction direction) {
    auto* box = new QComboBox;
    box->setPlaceholderText(QObject::tr("Choose how they are read"));
    for (const auto& [kind, caption] :
         {std::pair(ScaleKind::Roll, QObject::tr("The roll")),
          {ScaleKind::Choice, QObject::tr("A choice")},
          {ScaleKind::UpTo, QObject::tr("Up to, as for range")},
          {ScaleKind::AtLeast, QObject::tr("At least, as for firepower")},
          {ScaleKind::Odds, QObject::tr("Odds, such as 3:2")},
          {ScaleKind::Band, QObject::tr("Bands of a number, such as 3-4")},
          {ScaleKind::Result, QObject::tr("The results; the cells are the roll")},
          {ScaleKind::WholeRow, QObject::tr("All read together")}}) {
        if (kind != ScaleKind::WholeRow || direction == own::Direction::Across) {
            box->addItem(caption, toInt(kind));
        }
    }
    return box;
}

std::optional<ScaleKind> kindIn(const QComboBox* box) {
    return box->currentIndex() < 0
               ? std::nullopt
               : std::optional(static_cast<ScaleKind>(box->currentData().toInt()));
}

} // namespace

AddChartDialog::AddChartDialog(GameDocument& document, QWidget* parent)
    : QDialog(parent), document_(document), text_(new QPlainTextEdit), name_(new QLineEdit),
      dice_(new QLineEdit), rows_(scaleBox(own::Direction::Down)),
      columns_(scaleBox(own::Direction::Across)), phase_(new QComboBox),
      message_(plainLabel({}, true)), trial_(new TrialPanel),
      keep_(keepForNewGamesBox(document.game())), add_(new QPushButton(tr("&Add the chart"))) {
    setAttribute(Qt::WA_DeleteOnClose);
    connect(trial_, &TrialPanel::tableChanged, this, [this](const Table& table) {
        // The text is what is added, and what any later change starts from.
        const QSignalBlocker sameTrial(text_);
        grid_->table.rows = table.rows;
        text_->setPlainText(qs(csvOf(grid_->table)));
    });
    setWindowTitle(tr("Add a chart"));
    resize(parent->window()->size() * 0.92);
    text_->setAccessibleName(tr("The table"));
    text_->setPlaceholderText(
        tr("Paste a table here, with its headings: from a spreadsheet, a web page or a PDF."));
    text_->setLineWrapMode(QPlainTextEdit::NoWrap);
    text_->setTabChangesFocus(true);
    message_->setAccessibleName(tr("Message"));
    auto* open = new QPushButton(tr("&Open a file…"));
    open->setAutoDefault(false);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    buttons->addButton(add_, QDialogButtonBox::AcceptRole);
    buttons->button(QDialogButtonBox::Cancel)->setAutoDefault(false);

    auto* left = new QVBoxLayout;
    left->addWidget(text_, 1);
    left->addWidget(open);
    left->addLayout(makeGuesses());
    auto* right = new QVBoxLayout;
    right->addWidget(message_);
    right->addWidget(trial_, 1);
    auto* whole = new QGridLayout(this);
    whole->addLayout(left, 0, 0);
    whole->addLayout(right, 0, 1);
    whole->addWidget(keep_, 1, 0);
    whole->addWidget(buttons, 1, 1);
    whole->setColumnStretch(0, 1);
    whole->setColumnStretch(1, 2);
    add_->setDefault(true);

    connect(buttons, &QDialogButtonBox::accepted, this, &AddChartDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(open, &QPushButton::clicked, this, [this] {
        if (const auto path =
                askFileToOpen(this, tr("Open a table"), tr("Tables (*.csv *.tsv *.txt *.md)"))) {
            openFile(*path);
        }
    });
    const QString pasted = QApplication::clipboard()->text();
    if (Strings unheard; readGrid(pasted.toStdString(), Author::User, unheard)) {
        text_->setPlainText(pasted);
    }
    connect(text_, &QPlainTextEdit::textChanged, this, &AddChartDialog::readText);
    readText();
    name_->selectAll();
    (grid_ ? static_cast<QWidget*>(name_) : text_)->setFocus();
}

QLayout* AddChartDialog::makeGuesses() {
    const ChartSet& charts = *document_.game().charts();
    phase_->addItem(tr("None"));
    for (const Phase& phase : charts.phases) {
        phase_->addItem(qs(charts.labels.of(phase.id)), qs(phase.id.text));
    }
    name_->setMaxLength(own::longestPurpose);
    dice_->setPlaceholderText(tr("2d6, d66 or d0-9; none for a look-up"));
    auto* form = new QFormLayout;
    for (const auto& [caption, control] :
         std::initializer_list<std::pair<QString, QWidget*>>{{tr("&Name"), name_},
                                                             {tr("&Dice"), dice_},
                                                             {tr("&Rows"), rows_},
                                                             {tr("Co&lumns"), columns_},
                                                             {tr("&Phase"), phase_}}) {
        control->setAccessibleName(QString(caption).remove('&'));
        if (control != phase_ || !charts.phases.empty()) {
            form->addRow(caption, control);
        }
    }
    phase_->setParent(this);
    phase_->setVisible(!charts.phases.empty());
    for (const QLineEdit* field : {name_, dice_}) {
        connect(field, &QLineEdit::textEdited, this, &AddChartDialog::rebuild);
    }
    for (const QComboBox* box : {rows_, columns_}) {
        connect(box, &QComboBox::currentIndexChanged, this, &AddChartDialog::rebuild);
    }
    return form;
}

void AddChartDialog::openFile(const Path& path) {
    const auto decoded = readFile(path, largestPack).and_then([](const std::string& bytes) {
        return decodeText(bytes);
    });
    Strings unheard;
    const auto grid = decoded.and_then(
        [&](const auto& read) { return readGrid(read.text, Author::User, unheard); });
    // A ragged table is shown, to be mended; a huge one would only stall the window.
    if (!decoded || (!grid && grid.error().cause == Cause::TooLarge)) {
        text_->clear();
        tell(qs(textOf(path.filename()) + ": " + grid.error().message), true);
        return;
    }
    fileName_ = asWords(oneLine(textOf(path.stem())));
    name_->setModified(false);
    text_->setPlainText(qs(decoded->text));
    if (!decoded->notice.empty()) {
        notices_.push_back(decoded->notice);
        rebuild();
    }
    name_->selectAll();
    name_->setFocus();
}

void AddChartDialog::readText() {
    notices_.clear();
    grid_ = readGrid(text_->toPlainText().toStdString(), Author::User, notices_);
    const own::Proposal guessed = grid_ ? own::propose(*grid_, fileName_) : own::Proposal{};
    // Mending a cell must not undo the user's answers.
    if (grid_ && guessed != std::exchange(guessed_, guessed)) {
        const QSignalBlocker untilBothAreSet(rows_);
        if (!name_->isModified()) {
            name_->setText(qs(guessed.label));
        }
        dice_->setText(qs(guessed.dice));
        rows_->setCurrentIndex(guessed.rows ? rows_->findData(toInt(*guessed.rows)) : -1);
        columns_->setCurrentIndex(guessed.columns ? columns_->findData(toInt(*guessed.columns))
                                                  : -1);
    }
    rebuild();
}

own::Proposal AddChartDialog::proposal() const {
    return {oneLine(name_->text().toStdString()),
            dice_->text().trimmed().toStdString(),
            kindIn(rows_),
            kindIn(columns_),
            {chosenIn(phase_)}};
}

Result<ChartSetPtr> AddChartDialog::trialCharts(Strings& warnings) const {
    ADJ_CHECK(grid_);
    const Game& game = document_.game();
    ADJ_TRY(Pack pack, own::withNewChart(game.charts()->pack, game.rules().takenIds(), proposal(),
                                         grid_->table));
    Faults faults;
    ChartSetPtr charts = game.rules().compile(std::move(pack), faults);
    if (const auto fault = std::ranges::find_if(faults, &Fault::isError); fault != faults.end()) {
        // The index and the id are ours: the user knows only the table.
        return badInput("{}",
                        fault->where.table == chartIndex
                            ? fault->message
                            : placeOf({proposal().label, fault->where.row, fault->where.column}) +
                                  ": " + fault->message);
    }
    for (const Fault& fault : faults) {
        if (fault.where.table == charts->ownCharts.back()->id().text) {
            warnings.push_back(fault.message);
        }
    }
    return charts;
}

void AddChartDialog::rebuild() {
    Strings lines = notices_;
    const auto charts = trialCharts(lines);
    const auto question = charts ? proposal().question() : std::nullopt;
    add_->setEnabled(charts && !question);
    trial_->setVisible(charts.has_value());
    if (!charts) {
        const bool blank = text_->document()->isEmpty();
        tell(blank ? tr("Copy a table and paste it on the left, or open a file.")
                   : messageOf(charts.error()),
             !blank);
        return;
    }
    const bool doubtful = question || !lines.empty();
    lines.push_back(question.value_or("try it here: these rolls are not logged"));
    std::ranges::transform(lines, lines.begin(), [](const std::string& line) {
        return capitalized(line) + (line.ends_with('?') ? "" : ".");
    });
    tell(qs(join(lines, " ")), doubtful);
    tried_ = (*charts)->ownCharts.back()->id();
    trial_->present({document_.game().rules(), setUpEntry(*charts)}, tried_);
}

void AddChartDialog::tell(const QString& text, bool isFault) {
    QPalette inked;
    if (isFault) {
        inked.setColor(QPalette::WindowText, coloursFor(palette()).warning);
    }
    message_->setPalette(inked);
    message_->setText(text);
}

void AddChartDialog::accept() {
    if (!add_->isEnabled()) {
        return;
    }
    const Strings taken = document_.game().rules().takenIds();
    const auto done = changeCharts(document_, keep_->isChecked(), [&](Pack pack) {
        return own::withNewChart(std::move(pack), taken, proposal(), grid_->table);
    });
    if (!done) {
        tell(messageOf(done.error()), true);
        return;
    }
    QDialog::accept();
    Q_EMIT added(tried_);
}

} // namespace adjutant::ui
