#include "ui/own/add_chart_dialog.h"

#include "core/charts/own/rulebook.h"
#include "core/game/commands.h"
#include "core/tables/import/list_lines.h"
#include "core/tables/own_tables.h"
#include "ui/chart/trial_panel.h"
#include "ui/own/part_grid.h"
#include "ui/own/piece_form.h"
#include "ui/widgets/clipboard.h"
#include "ui/widgets/dialogs/encoding_box.h"
#include "ui/widgets/dialogs/file_dialogs.h"
#include "ui/widgets/qt_text.h"
#include "ui/widgets/theme.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>

namespace adjutant::ui {

namespace {

bool hasEmptyResult(const Piece& piece) {
    return piece.isTable() && std::ranges::any_of(piece.part.rows, [&](const CsvRow& row) {
               return &row != &piece.part.rows.front() && std::ranges::count(row.cells, "") > 0;
           });
}

QPushButton* sideButton(const QString& caption) {
    auto* button = new QPushButton(caption);
    button->setAutoDefault(false);
    return button;
}

QString captionOf(const SheetImport& sheet, const Piece& piece, const Pack& pack) {
    const auto* table = std::get_if<std::size_t>(&piece.owner);
    const QString owner =
        qs(table != nullptr ? sheet.pieces[*table].proposal.label
                            : tableTitle(pack, std::get<ChartId>(piece.owner).text));
    switch (piece.part.kind) {
    case SheetPart::Kind::Table:
        return qs(piece.proposal.label);
    case SheetPart::Kind::Modifiers:
        return QObject::tr("%1 for %2")
            .arg(qs(counted(static_cast<int>(readModifierLines(piece.part.rows)
                                                 .value_or(std::vector<ModifierLine>{})
                                                 .size()),
                            "modifier")),
                 owner);
    case SheetPart::Kind::Key:
        return QObject::tr("A key of %1 for %2")
            .arg(qs(counted(
                     static_cast<int>(
                         readCodeLines(piece.part.rows).value_or(std::vector<CodeLine>{}).size()),
                     "code")),
                 owner);
    case SheetPart::Kind::LeftOut:
        break;
    }
    return QObject::tr("Left out: %1").arg(qs(piece.proposal.label));
}

SheetImport blankSheet() {
    return {.pieces = {{.proposal = {"House chart"}}}};
}

} // namespace

AddChartDialog::AddChartDialog(Game game, Pack pack, ChartId inSight, Taker take, QWidget* parent)
    : QDialog(parent), game_(std::move(game)), pack_(std::move(pack)), inSight_(std::move(inSight)),
      take_(std::move(take)), sheet_(blankSheet()), encoding_(new EncodingBox),
      pieces_(new QListWidget), grid_(new PartGrid), form_(new PieceForm(pack_)),
      message_(plainLabel({}, true)), confirm_(sideButton(tr("The cells are right"))),
      undo_(sideButton(tr("&Undo"))), panel_(new TrialPanel), foot_(new QHBoxLayout),
      add_(new QPushButton) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Add a chart"));
    resize(parent->window()->size() * 0.96);
    pieces_->setAccessibleName(tr("On the sheet"));
    auto* left = new QVBoxLayout;
    left->addLayout(makeSources());
    left->addWidget(pieces_);
    left->addWidget(grid_, 1);
    left->addWidget(form_);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    buttons->addButton(add_, QDialogButtonBox::AcceptRole);
    buttons->button(QDialogButtonBox::Cancel)->setAutoDefault(false);
    foot_->addWidget(buttons, 1);
    auto* across = new QHBoxLayout;
    across->addLayout(left, 4);
    across->addLayout(makeTrial(), 5);
    auto* whole = new QVBoxLayout(this);
    whole->addLayout(across, 1);
    whole->addLayout(foot_);
    add_->setDefault(true);
    connect(buttons, &QDialogButtonBox::accepted, this, &AddChartDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    followMending();
    // A word or a sentence on the clipboard was copied for something else.
    const std::string copied = clipboardBytes();
    this->take(
        linesIn(trimmed(copied)).size() > 1 || copied.find("<t") != std::string::npos ? copied : "",
        {});
}

QLayout* AddChartDialog::makeSources() {
    QPushButton* paste = sideButton(tr("&Paste"));
    QPushButton* open = sideButton(tr("&Open a file…"));
    encoding_->setAccessibleName(tr("Encoding"));
    auto* row = new QHBoxLayout;
    for (QWidget* control : std::initializer_list<QWidget*>{paste, open, encoding_}) {
        row->addWidget(control);
    }
    row->addStretch();
    row->addWidget(undo_);
    connect(paste, &QPushButton::clicked, this, [this] { take(clipboardBytes(), {}); });
    addAction(tr("Paste"), QKeySequence::Paste, paste, &QPushButton::click);
    addAction(tr("Undo"), QKeySequence::Undo, undo_, &QPushButton::click);
    connect(open, &QPushButton::clicked, this, [this] {
        if (const auto path = askFileToOpen(this, tr("Open a sheet"),
                                            tr("Workbooks and tables (%1)").arg(sheetPatterns))) {
            openFile(*path);
        }
    });
    connect(encoding_, &QComboBox::currentIndexChanged, this, &AddChartDialog::read);
    connect(undo_, &QPushButton::clicked, this, [this] {
        sheet_ = std::move(earlier_.back());
        earlier_.pop_back();
        rebuild();
    });
    return row;
}

QLayout* AddChartDialog::makeTrial() {
    message_->setAccessibleName(tr("Message"));
    auto* top = new QHBoxLayout;
    top->addWidget(message_, 1);
    top->addWidget(confirm_, 0, Qt::AlignTop);
    QSizePolicy keepsItsRoom(QSizePolicy::Ignored, QSizePolicy::Expanding);
    keepsItsRoom.setRetainSizeWhenHidden(true);
    panel_->setSizePolicy(keepsItsRoom);
    auto* column = new QVBoxLayout;
    column->addLayout(top);
    column->addWidget(panel_, 1);
    return column;
}

void AddChartDialog::followMending() {
    const auto mend = [this](const CsvRows& rows) {
        piece().part.rows = rows;
        // Whoever mends the cells has looked at them.
        piece().part.doubt.clear();
        piece().guessAgain();
    };
    connect(grid_, &PartGrid::mended, this,
            [this, mend](const CsvRows& rows) { change([&] { mend(rows); }); });
    connect(grid_, &PartGrid::dieMarked, this,
            [this, mend](const CsvRows& rows, own::Direction way) {
                change([&] {
                    mend(rows);
                    piece().markDie(way);
                });
            });
    connect(grid_, &PartGrid::cutAsked, this, &AddChartDialog::cutAt);
    connect(form_, &PieceForm::changed, this,
            [this] { change([this] { piece() = form_->applied(piece()); }); });
    connect(confirm_, &QPushButton::clicked, this,
            [this] { change([this] { piece().isConfirmed = true; }); });
    connect(pieces_, &QListWidget::currentRowChanged, this, [this](int row) {
        place_ = std::max(0, row);
        rebuild();
    });
    // An empty cell that a trial roll has asked for.
    connect(panel_, &TrialPanel::tableChanged, this, [this](const Table& table) {
        for (Piece& each : sheet_.pieces) {
            if (each.isTable() &&
                trial_.findings[&each - sheet_.pieces.data()].chart.text == table.name) {
                each.fillFrom(table);
                grid_->present(piece().part.rows, piece().isTable(), std::nullopt);
            }
        }
    });
}

void AddChartDialog::addOption(QWidget* option) {
    foot_->insertWidget(0, option);
}

void AddChartDialog::openFile(const Path& path) {
    const auto bytes = readFile(path, largestWorkbook);
    take(bytes.value_or(""), asWords(titleOfFile(path)));
    if (!bytes) {
        tell(messageOf(bytes.error()), true);
    }
}

void AddChartDialog::take(std::string bytes, std::string name) {
    bytes_ = std::move(bytes);
    name_ = std::move(name);
    const QSignalBlocker readsOnce(encoding_);
    encoding_->setCurrentIndex(0);
    encoding_->hide();
    read();
}

void AddChartDialog::read() {
    const auto book = readWorkbook(bytes_, {encoding_->chosen()});
    const auto found = book.and_then([this](const Workbook& read) {
        return readSheets(game_.rules(), pack_, read, name_, inSight_);
    });
    if (book && !book->encodingNotice.empty()) {
        encoding_->show();
    }
    hasUnits_ = found && book->sheets.size() > 1 &&
                std::ranges::any_of(book->sheets, [this](const Worksheet& tab) {
                    return holdsUnits(game_.rules(), tab);
                });
    place_ = 0;
    change([&] { sheet_ = found.value_or(blankSheet()); });
    if (!found && !trimmed(bytes_).empty()) {
        tell(messageOf(found.error()), true);
    }
    if (found && piece().isTable()) {
        form_->selectName();
    } else {
        grid_->setFocus();
    }
}

void AddChartDialog::change(const std::function<void()>& step) {
    SheetImport before = sheet_;
    step();
    if (before != sheet_ && before != blankSheet()) {
        earlier_.push_back(std::move(before));
    }
    rebuild();
}

void AddChartDialog::cutAt(std::size_t row) {
    if (row > 0) {
        change([&] { place_ = cutPiece(sheet_, place_, row); });
    }
}

void AddChartDialog::listPieces() {
    const QSignalBlocker samePiece(pieces_);
    pieces_->clear();
    for (std::size_t place = 0; place < sheet_.pieces.size(); ++place) {
        const Finding& finding = trial_.findings[place];
        const bool isClean =
            finding.isSettled() && finding.notices.empty() && !hasEmptyResult(sheet_.pieces[place]);
        auto* item = new QListWidgetItem((isClean ? "✓ " : (finding.isSettled() ? "! " : "✗ ")) +
                                             captionOf(sheet_, sheet_.pieces[place], pack_),
                                         pieces_);
        item->setForeground(finding.isSettled() ? QBrush() : QBrush(coloursFor(palette()).warning));
    }
    constexpr int mostInSight = 5;
    pieces_->setCurrentRow(static_cast<int>(place_));
    pieces_->setFixedHeight((pieces_->sizeHintForRow(0) * std::min(pieces_->count(), mostInSight)) +
                            (2 * pieces_->frameWidth()));
    pieces_->setVisible(pieces_->count() > 1);
}

void AddChartDialog::rebuild() {
    place_ = std::min(place_, sheet_.pieces.size() - 1);
    trial_ = tryImport(game_.rules(), pack_, sheet_);
    const Finding& finding = trial_.findings[place_];
    const own::Proposal& proposal = piece().proposal;
    listPieces();
    form_->present(sheet_, place_);
    grid_->present(piece().part.rows, piece().isTable(),
                   proposal.rows == own::ScaleKind::Roll
                       ? std::optional(own::Direction::Down)
                       : (proposal.columns == own::ScaleKind::Roll
                              ? std::optional(own::Direction::Across)
                              : std::nullopt));
    undo_->setEnabled(!earlier_.empty());
    confirm_->setVisible(!finding.doubt.empty() && finding.fault.empty());
    add_->setText(sheet_.pieces.size() > 1
                      ? tr("&Add them all")
                      : (piece().isTable() ? tr("&Add the chart") : tr("&Add to the chart")));
    add_->setEnabled(trial_.whole() && trial_.pack != pack_);
    const bool works = trial_.charts && !finding.chart.text.empty() &&
                       trial_.charts->rulebook->chart(finding.chart) != nullptr;
    panel_->setVisible(works);
    if (works) {
        panel_->present({game_.rules(), setUpEntry(trial_.charts)}, finding.chart);
    }
    if (piece().part.rows.empty()) {
        tell(tr("Copy a table, a list of modifiers, a key or a whole sheet, and paste it. Or open "
                "a file, or type into the cells."),
             false);
        return;
    }
    Strings lines{finding.doubt, finding.fault, finding.fault.empty() ? finding.question : ""};
    lines.insert(lines.end(), finding.notices.begin(), finding.notices.end());

    if (finding.isSettled()) {
        lines.emplace_back(!trial_.whole()
                               ? "the lines marked ✗ need you first"
                               : (works ? "try it here: these rolls are not logged" : ""));
    }
    std::erase(lines, "");
    std::ranges::transform(lines, lines.begin(), [](const std::string& line) {
        return capitalized(line) + (line.ends_with('?') ? "" : ".");
    });
    tell(qs(join(lines, " ")), !finding.isSettled());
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
    if (const auto done = take_(
            [this](const Pack& pack) { return tryImport(game_.rules(), pack, sheet_).whole(); });
        !done) {
        tell(messageOf(done.error()), true);
        return;
    }
    QDialog::accept();
    if (const auto first = std::ranges::find_if(
            trial_.findings, [](const Finding& each) { return !each.chart.text.empty(); });
        first != trial_.findings.end()) {
        Q_EMIT added(first->chart);
    }
    if (hasUnits_) {
        Q_EMIT unitsFound(bytes_);
    }
}

} // namespace adjutant::ui
