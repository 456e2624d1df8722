#include "ui/editor/chart_editor.h"

#include "core/game/commands.h"
#include "core/store/format.h"
#include "core/tables/editing/pack_compare.h"
#include "core/tables/files/bundle.h"
#include "core/tables/own_tables.h"
#include "ui/editor/import_preview.h"
#include "ui/editor/table_editor.h"
#include "ui/game/user_library.h"
#include "ui/widgets/dialogs/file_dialogs.h"
#include "ui/widgets/dialogs/form_dialog.h"
#include "ui/widgets/qt_text.h"
#include "ui/widgets/theme.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QMenuBar>
#include <QMessageBox>
#include <QPushButton>

namespace adjutant::ui {

ChartEditor::ChartEditor(GameDocument& document, QWidget* parent)
    : QDialog(parent), document_(document),
      draft_(document.game().rules(), document.game().charts()->pack),
      basis_(document.game().charts()->pack), tables_(new QListWidget),
      table_(new TableEditor(draft_)), message_(plainLabel({}, true)), faults_(new QListWidget),
      left_(plainLabel()), name_(new QComboBox),
      asDefault_(new QCheckBox(tr("Default for new games"))),
      inGame_(new QCheckBox(tr("Use in this game"))), save_(new QPushButton(tr("&Save"))) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Chart editor"));
    resize(parent->window()->size() * 0.92);
    tables_->setAccessibleName(tr("Tables"));
    tables_->setMaximumWidth(em(this) * 17);
    faults_->setAccessibleName(tr("Faults"));
    faults_->setMaximumHeight(em(this) * 5);
    message_->setAccessibleName(tr("Message"));
    message_->setMinimumHeight(em(this) * 2);
    scaleText(left_, text_size::lead, true);

    auto* column = new QVBoxLayout(this);
    column->setMenuBar(makeToolBar());
    auto* across = new QHBoxLayout;
    auto* side = new QVBoxLayout;
    auto* middle = new QVBoxLayout;
    column->addLayout(across, 1);
    across->addLayout(side);
    across->addLayout(middle, 1);
    side->addWidget(left_);
    side->addWidget(tables_);
    middle->addWidget(new QLabel(
        tr("Enter confirms and moves on; typing replaces; Ctrl+V pastes a "
           "block or a whole table. Values: published, <i>stand-in?</i>, <u>yours</u>.")));
    middle->addWidget(table_, 1);
    middle->addWidget(message_);
    middle->addWidget(faults_);
    addSaveRow(*column);

    connect(&draft_, &PackDraft::changed, this, &ChartEditor::refresh);
    connect(table_, &TableEditor::told, this, &ChartEditor::tell);
    connect(table_, &TableEditor::finished, this,
            [this] { goToStandIn(tables_->currentRow() + 1); });
    connect(tables_, &QListWidget::currentRowChanged, this, [this](int row) {
        const auto left = draft_.standInsOf(tableNames_.at(row));
        table_->goTo(left.empty() ? Place{tableNames_.at(row)} : left.front());
    });
    connect(tables_, &QListWidget::itemClicked, table_, qOverload<>(&QWidget::setFocus));
    connect(faults_, &QListWidget::itemClicked, faults_, &QListWidget::itemActivated);
    connect(faults_, &QListWidget::itemActivated, this, [this] {
        const CellRef where = draft_.faults().at(faults_->currentRow()).where;
        showTable(where.table);
        if (const auto place = locate(draft_.pack(), where)) {
            table_->goTo(*place);
        }
    });
    refresh();
    table_->goTo(table_->place());
    goToStandIn(0);
    table_->setFocus();
}

void ChartEditor::addSaveRow(QBoxLayout& layout) {
    const ChartSetLibrary library = libraryFor(draft_.rules());
    name_->setAccessibleName(tr("Name of the chart set"));
    name_->setEditable(true);
    for (const auto& name : library.names()) {
        name_->addItem(qs(name));
    }
    const std::string own = ownSetName(document_.game());
    name_->setEditText(qs(own));
    asDefault_->setChecked(library.defaultName().empty() || library.defaultName() == own);
    if (draft_.rules().charts().empty()) {
        asDefault_->hide();
    }
    inGame_->setChecked(true);
    auto* close = new QPushButton(tr("Close"));
    auto* row = new QHBoxLayout;
    row->addWidget(plainLabel(tr("Save as")));
    row->addWidget(name_, 1);
    row->addWidget(asDefault_);
    row->addWidget(inGame_);
    for (QPushButton* button : {save_, close}) {
        button->setAutoDefault(false);
        row->addWidget(button);
    }
    layout.addLayout(row);
    connect(save_, &QPushButton::clicked, this, &ChartEditor::accept);
    connect(close, &QPushButton::clicked, this, &ChartEditor::reject);
}

void ChartEditor::listTables() {
    const Pack& pack = draft_.pack();
    tableNames_.clear();
    std::ranges::transform(pack.tables, std::back_inserter(tableNames_),
                           [](const auto& table) { return table.first; });
    std::ranges::stable_partition(
        tableNames_, [&](const std::string& name) { return !pack.tables.at(name).verbatim; });
    const QSignalBlocker whileListing(tables_);
    while (tables_->count() > std::ssize(tableNames_)) {
        delete tables_->item(tables_->count() - 1);
    }
    for (int row = 0; const std::string& name : tableNames_) {
        const auto left = draft_.standInsOf(name).size();
        QListWidgetItem* item =
            row < tables_->count() ? tables_->item(row) : new QListWidgetItem(tables_);
        const int empty = emptyCellsIn(pack, name);
        const QString state = left > 0
                                  ? tr("(%1 to check)").arg(left)
                                  : (empty > 0 ? tr("(%1 empty)").arg(empty) : QStringLiteral("✓"));
        item->setText(qs(tableTitle(pack, name)) + "  " + state);
        if (name == table_->place().table) {
            tables_->setCurrentRow(row);
        }
        ++row;
    }
    tables_->viewport()->update();
}

void ChartEditor::showTable(const std::string& name) {
    if (const auto found = std::ranges::find(tableNames_, name); found != tableNames_.end()) {
        tables_->setCurrentRow(static_cast<int>(found - tableNames_.begin()));
    }
    table_->setFocus();
}

void ChartEditor::refresh() {
    listTables();
    left_->setText(tr("%1 left").arg(qs(counted(draft_.standIns(), "stand-in"))));
    faults_->clear();
    for (const Fault& fault : draft_.faults()) {
        faults_->addItem(qs(asWords(nameOf(fault.severity)) + ": " + fault.textIn(draft_.pack())));
    }
    faults_->setVisible(faults_->count() > 0);
}

void ChartEditor::tell(const QString& message, bool isError) {
    QPalette inked;
    if (isError) {
        inked.setColor(QPalette::WindowText, coloursFor(palette()).warning);
    }
    message_->setPalette(inked);
    message_->setText(message);
}

bool ChartEditor::report(const Result<>& done) {
    if (!done && done.error().cause != Cause::Cancelled) {
        tell(messageOf(done.error()), true);
    }
    return done.has_value();
}

void ChartEditor::goToStandIn(int fromTable) {
    for (int step = 0; step < tables_->count(); ++step) {
        const int row = (fromTable + step) % tables_->count();
        if (const auto left = draft_.standInsOf(tableNames_[row]); !left.empty()) {
            tables_->setCurrentRow(row);
            table_->goTo(left.front());
            return;
        }
    }
}

void ChartEditor::importFrom(const Path& path) {
    report(showImportPreview(draft_, path, this, [this](const std::string& name) {
        basis_.reset();
        if (!name.empty()) {
            name_->setEditText(qs(name));
        }
    }));
}

Result<> ChartEditor::exportTo(std::string_view ending) {
    const bool asFolder = ending.empty();
    ADJ_CHECK(firstError(draft_.faults()));
    const std::string name = chosenIn(name_);
    ADJ_TRY(const Path path,
            asFolder ? askFolder(this, tr("Export the tables into"))
                     : askFileToSave(this, tr("Export charts"), qs(name), qs(ending),
                                     ending == bundleEnding ? tr("Chart sets") : tr("Workbooks")));
    if (asFolder && holdsOtherTables(draft_.pack(), path) &&
        !confirm(this, tr("That folder holds tables that differ from these. Replace them?"),
                 tr("Replace"))) {
        return {};
    }
    ADJ_CHECK(asFolder ? writePackFolder(draft_.pack(), path)
                       : exportCharts(path, draft_.rules().id(), name, draft_.pack()));
    tell(tr("Exported to %1").arg(qs(textOf(path))), false);
    return {};
}

/// Only an edit of the saved set itself, with all its tables, replaces it unasked.
bool ChartEditor::mayReplace(const std::string& name, const Pack& pack) {
    const ChartSetLibrary library = libraryFor(draft_.rules());
    if (std::ranges::count(library.names(), name) == 0) {
        return true;
    }
    const auto saved = library.load(name);
    const Pack was = saved ? (*saved)->pack : Pack{};
    Strings gone;
    for (const auto& [table, cells] : was.tables) {
        if (!pack.tables.contains(table) && table != chartIndex) {
            gone.push_back(tableTitle(was, table));
        }
    }
    if (was == pack || (was == basis_ && gone.empty())) {
        return true;
    }
    const QString loss =
        gone.empty() ? tr("The saved set %1 differs from these charts.").arg(qs(name))
                     : tr("The saved set %1 would lose %2.").arg(qs(name), qs(listed(gone)));
    return confirm(
        this, loss + " " + tr("Replace it?\n\nChart set → Open an earlier version brings it back."),
        tr("Replace"));
}

Result<> ChartEditor::save() {
    ADJ_CHECK(firstError(draft_.faults()));
    const ChartSetPtr charts = draft_.charts();
    const ChartSetLibrary library = libraryFor(draft_.rules());
    const std::string name(trimmed(chosenIn(name_)));
    const Game& game = document_.game();
    const bool changesGame = inGame_->isChecked() && charts->pack != game.charts()->pack;
    if (changesGame) {
        ADJ_CHECK(game.board().checkChartsFit(game, charts));
    }
    if (!mayReplace(name, charts->pack)) {
        return fail(Cause::Cancelled, "cancelled");
    }
    ADJ_CHECK(library.save(name, *charts));
    if (asDefault_->isChecked() || library.defaultName() == name) {
        ADJ_CHECK(library.setDefault(asDefault_->isChecked() ? name : ""));
    }
    if (!changesGame) {
        return {};
    }
    return document_.submit([charts, name](const Game& now) {
        return chartsEntry(now, charts,
                           name + ", " + changeInWords(now.charts()->pack, charts->pack));
    });
}

void ChartEditor::accept() {
    if (report(save())) {
        QDialog::accept();
    }
}

void ChartEditor::reject() {
    if (draft_.undoStack().isClean() ||
        confirm(this, tr("Close the editor and lose these changes?"), tr("Discard"))) {
        QDialog::reject();
    }
}

} // namespace adjutant::ui
