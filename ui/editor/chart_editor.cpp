#include "ui/editor/chart_editor.h"

#include "core/charts/bundle.h"
#include "core/charts/pack_compare.h"
#include "core/game/commands.h"
#include "core/store/format.h"
#include "ui/editor/import_preview.h"
#include "ui/editor/table_editor.h"
#include "ui/editor/user_library.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/form_dialog.h"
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
      draft_(document.game().rules(), document.game().charts()->pack), tables_(new QListWidget),
      table_(new TableEditor(draft_)), message_(plainLabel({}, true)), faults_(new QListWidget),
      left_(plainLabel()), name_(new QComboBox),
      asDefault_(new QCheckBox(tr("Default for new games"))),
      inGame_(new QCheckBox(tr("Use in this game"))), save_(new QPushButton(tr("&Save"))) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Chart editor"));
    resize(parent->window()->size() * 0.92);
    for (const auto& table : draft_.pack().tables) {
        tableNames_.push_back(table.first);
        tables_->addItem(QString());
    }
    tables_->setAccessibleName(tr("Tables"));
    tables_->setMaximumWidth(em(this) * 13);
    faults_->setAccessibleName(tr("Faults"));
    faults_->setMaximumHeight(em(this) * 5);
    message_->setAccessibleName(tr("Message"));
    message_->setMinimumHeight(em(this) * 2);
    scaleText(left_, 1.1, true);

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
    middle->addWidget(new QLabel(tr("Enter confirms and moves on; typing replaces; Ctrl+V pastes a "
                                    "block. Values: published, <i>stand-in?</i>, <u>yours</u>.")));
    middle->addWidget(table_, 1);
    middle->addWidget(message_);
    middle->addWidget(faults_);
    addSaveRow(*column);

    connect(&draft_, &PackDraft::changed, this, &ChartEditor::refresh);
    connect(table_, &TableEditor::told, this, &ChartEditor::tell);
    connect(table_, &TableEditor::finished, this,
            [this] { goToStandIn(tables_->currentRow() + 1); });
    connect(tables_, &QListWidget::currentRowChanged, this, [this](int row) {
        table_->goTo(
            firstStandIn(draft_.pack(), tableNames_.at(row)).value_or(Place{tableNames_.at(row)}));
    });
    connect(tables_, &QListWidget::itemClicked, table_, qOverload<>(&QWidget::setFocus));
    connect(faults_, &QListWidget::itemClicked, faults_, &QListWidget::itemActivated);
    connect(faults_, &QListWidget::itemActivated, this, [this] {
        const CellRef where = draft_.faults().at(faults_->currentRow()).where;
        tables_->setCurrentRow(
            static_cast<int>(std::ranges::find(tableNames_, where.table) - tableNames_.begin()));
        if (const auto place = locate(draft_.pack(), where)) {
            table_->goTo(*place);
        }
        table_->setFocus();
    });
    refresh();
    tables_->setCurrentRow(0);
    goToStandIn(0);
    table_->setFocus();
}

QWidget* ChartEditor::makeToolBar() {
    auto* bar = new QMenuBar;
    bar->setNativeMenuBar(false);
    addSetActions(*bar->addMenu(tr("Chart s&et")));
    QMenu* edit = bar->addMenu(tr("&Table"));
    QAction* undo = draft_.undoStack().createUndoAction(this, tr("&Undo"));
    QAction* redo = draft_.undoStack().createRedoAction(this, tr("&Redo"));
    undo->setShortcut(QKeySequence::Undo);
    redo->setShortcuts({QKeySequence("Ctrl+Y"), QKeySequence("Ctrl+Shift+Z")});
    edit->addActions({undo, redo});
    edit->addSeparator();
    edit->addAction(tr("&Confirm the whole table"), QKeySequence("Ctrl+Return"), this, [this] {
        draft_.change(tr("confirming the table"),
                      withTableConfirmed(draft_.pack(), table_->place().table));
        goToStandIn(tables_->currentRow());
    });
    edit->addAction(tr("Reset this table to &built-in"), this, [this] {
        Pack pack = draft_.pack();
        pack.tables.at(table_->place().table) = draft_.builtIn().tables.at(table_->place().table);
        draft_.change(tr("resetting the table"), pack);
    });
    addShapeActions(*bar->addMenu(tr("&Row")), Axis::Rows);
    addShapeActions(*bar->addMenu(tr("&Column")), Axis::Columns);
    return bar;
}

void ChartEditor::addShapeActions(QMenu& menu, Axis axis) {
    const bool rows = axis == Axis::Rows;
    menu.addAction(rows ? tr("&Add a row below…") : tr("&Add a column to the right…"),
                   QKeySequence(rows ? "Ins" : "Ctrl+Shift+Ins"), this,
                   [this, axis] { add(axis); });
    menu.addAction(rows ? tr("&Remove the row") : tr("&Remove the column"),
                   QKeySequence(rows ? "Ctrl+Del" : "Ctrl+Shift+Del"), this,
                   [this, axis] { remove(axis); });
    for (const int step : {-1, 1}) {
        const QString way = rows ? (step < 0 ? "Up" : "Down") : (step < 0 ? "Left" : "Right");
        menu.addAction(
            tr("Move &%1").arg(way.toLower()), QKeySequence("Alt+" + way), this,
            [this, axis, rows, step] {
                Place place = table_->place();
                if (!table_->apply(tr("moving"), withMoved(draft_.pack(), draft_.rules().shapes(),
                                                           axis, place, step))) {
                    return;
                }
                (rows ? place.row : place.column) += step;
                table_->goTo(place);
            });
    }
}

void ChartEditor::addSetActions(QMenu& menu) {
    QMenu* open = menu.addMenu(tr("&Open a saved set"));
    QMenu* drop = menu.addMenu(tr("&Delete a saved set"));
    connect(&menu, &QMenu::aboutToShow, this, [this, open, drop] {
        const ChartSetLibrary library = libraryFor(draft_.rules());
        for (QMenu* list : {open, drop}) {
            list->clear();
            list->setEnabled(!library.names().empty());
        }
        for (const std::string& name : library.names()) {
            open->addAction(withoutMnemonic(qs(name)), this, [this, library, name] {
                if (report(library.load(name).map([&](const ChartSetPtr& charts) {
                        draft_.change(tr("opening a set"), charts->pack);
                    }))) {
                    name_->setEditText(qs(name));
                }
            });
            drop->addAction(withoutMnemonic(qs(name)), this, [this, library, name] {
                if (confirm(
                        this,
                        tr("Delete the chart set %1? Games keep their own copies.").arg(qs(name)),
                        tr("Delete"))) {
                    report(library.remove(name));
                }
            });
        }
    });
    menu.addAction(tr("Reset all to &built-in"), this,
                   [this] { draft_.change(tr("resetting all"), draft_.builtIn()); });
    menu.addSeparator();
    menu.addAction(tr("&Import a file…"), this, [this] {
        if (const auto path = askFileToOpen(this, tr("Import charts"),
                                            tr("Chart sets and tables (*.adjcharts *.csv)"))) {
            importFrom(*path);
        }
    });
    menu.addAction(tr("Import a &folder of CSV…"), this, [this] {
        if (const auto path = askFolder(this, tr("Import charts"))) {
            importFrom(*path);
        }
    });
    menu.addAction(tr("&Export as one file…"), this, [this] { report(exportTo(false)); });
    menu.addAction(tr("Export as a folder of &CSV…"), this, [this] { report(exportTo(true)); });
}

void ChartEditor::addSaveRow(QBoxLayout& layout) {
    const ChartSetLibrary library = libraryFor(draft_.rules());
    name_->setAccessibleName(tr("Name of the chart set"));
    name_->setEditable(true);
    for (const auto& name : library.names()) {
        name_->addItem(qs(name));
    }
    name_->setEditText(qs(ownSetName(library)));
    asDefault_->setChecked(true);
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

void ChartEditor::refresh() {
    for (int row = 0; row < tables_->count(); ++row) {
        const int left = draft_.pack().tables.at(tableNames_[row]).standIns();
        tables_->item(row)->setText(qs(asWords(tableNames_[row])) +
                                    (left == 0 ? QStringLiteral("  ✓") : tr("  (%1 ?)").arg(left)));
    }
    left_->setText(tr("%1 left").arg(qs(counted(draft_.pack().standIns(), "stand-in"))));
    faults_->clear();
    for (const Fault& fault : draft_.faults()) {
        faults_->addItem((fault.isError() ? tr("Error: ") : tr("Warning: ")) +
                         qs(fault.textIn(draft_.pack())));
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
        if (const auto place = firstStandIn(draft_.pack(), tableNames_[row])) {
            tables_->setCurrentRow(row);
            table_->goTo(*place);
            return;
        }
    }
}

void ChartEditor::add(Axis axis) {
    auto* dialog =
        new FormDialog(axis == Axis::Rows ? tr("Add a row") : tr("Add a column"), tr("Add"), this);
    auto* name = dialog->addText(tr("Name or number"));
    dialog->run([this, axis, name]() -> Result<> {
        Place place = table_->place();
        ADJ_TRY(Pack pack, withAdded(draft_.pack(), draft_.rules().shapes(), axis, place,
                                     name->text().toStdString()));
        draft_.change(tr("adding"), std::move(pack));
        ++(axis == Axis::Rows ? place.row : place.column);
        table_->goTo(place);
        return {};
    });
}

void ChartEditor::remove(Axis axis) {
    table_->apply(tr("removing"),
                  withRemoved(draft_.pack(), draft_.rules().shapes(), axis, table_->place())
                      .and_then([&](const Pack& pack) -> Result<Pack> {
                          if (const auto fault = draft_.newFault(pack); fault && fault->isError()) {
                              return badInput("that is still in use, so it stays. Without it: {}",
                                              fault->text());
                          }
                          Faults faults;
                          if (const ChartSetPtr charts = draft_.rules().compile(pack, faults);
                              charts && inGame_->isChecked()) {
                              ADJ_CHECK(draft_.rules().checkChartsFit(document_.game(), charts));
                          }
                          return pack;
                      }));
}

void ChartEditor::importFrom(const Path& path) {
    report(showImportPreview(draft_, path, this, [this](const std::string& name) {
        if (!name.empty()) {
            name_->setEditText(qs(name));
        }
    }));
}

Result<> ChartEditor::exportTo(bool asFolder) {
    ADJ_CHECK(firstError(draft_.faults()));
    const std::string name = chosenIn(name_);
    ADJ_TRY(const Path path, asFolder ? askFolder(this, tr("Export the tables into"))
                                      : askFileToSave(this, tr("Export charts"), qs(name),
                                                      qs(bundleEnding), tr("Chart sets")));
    if (asFolder && holdsOtherTables(draft_.pack(), path) &&
        !confirm(this, tr("That folder holds tables that differ from these. Replace them?"),
                 tr("Replace"))) {
        return {};
    }
    ADJ_CHECK(asFolder ? writePackFolder(draft_.pack(), path)
                       : writeExport(path, bundleText({draft_.rules().id(), name,
                                                       toFiles(draft_.pack())})));
    tell(tr("Exported to %1").arg(qs(textOf(path))), false);
    return {};
}

Result<> ChartEditor::save() {
    ADJ_CHECK(firstError(draft_.faults()));
    const ChartSetPtr charts = draft_.charts();
    const ChartSetLibrary library = libraryFor(draft_.rules());
    const std::string name(trimmed(chosenIn(name_)));
    const Game& game = document_.game();
    const bool changesGame = inGame_->isChecked() && charts->pack != game.charts()->pack;
    if (changesGame) {
        ADJ_CHECK(draft_.rules().checkChartsFit(game, charts));
    }
    // An older game's charts must not quietly replace the set that the user has since typed in.
    const auto kept = name.empty() ? Result<ChartSetPtr>(nullptr) : library.load(name);
    if (kept && *kept && (*kept)->pack != game.charts()->pack && (*kept)->pack != charts->pack &&
        !confirm(this, tr("The saved set %1 differs from these charts. Replace it?").arg(qs(name)),
                 tr("Replace"))) {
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
