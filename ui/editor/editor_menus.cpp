#include "core/charts/own/proposal.h"
#include "core/tables/files/bundle.h"
#include "core/tables/own_tables.h"
#include "ui/editor/chart_editor.h"
#include "ui/editor/table_editor.h"
#include "ui/game/user_library.h"
#include "ui/widgets/dialogs/file_dialogs.h"
#include "ui/widgets/dialogs/form_dialog.h"
#include "ui/widgets/qt_text.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDateTime>
#include <QLineEdit>
#include <QListWidget>
#include <QMenuBar>
#include <QSpinBox>

namespace adjutant::ui {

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
    addTableActions(*edit);
    addShapeActions(*bar->addMenu(tr("&Row")), Axis::Rows);
    addShapeActions(*bar->addMenu(tr("&Column")), Axis::Columns);
    return bar;
}

/// Of the user's chart in sight, of its modifiers, or of its row in the list of charts.
std::optional<ChartId> ChartEditor::ownChartInSight() const {
    const Place place = table_->place();
    const Strings ids = ownChartIds(draft_.pack());
    if (place.table == chartIndex && place.row > 0) {
        return ChartId{ids.at(place.row - 1)};
    }
    const auto found = std::ranges::find_if(ids, [&](const std::string& id) {
        return place.table == id || place.table == modifiersTableOf(id);
    });
    return found == ids.end() ? std::nullopt : std::optional(ChartId{*found});
}

void ChartEditor::addTableActions(QMenu& menu) {
    QAction* reset = menu.addAction(tr("Reset this table to &built-in"), this, [this] {
        Pack pack = draft_.pack();
        pack.tables.at(table_->place().table) = draft_.builtIn().tables.at(table_->place().table);
        draft_.change(tr("resetting the table"), pack);
        basis_.reset();
    });
    menu.addSeparator();
    QMenu* optional = menu.addMenu(tr("Add a &table"));
    QAction* modifier = menu.addAction(tr("Add a &modifier…"), this, &ChartEditor::addModifier);
    QAction* drop = menu.addAction(tr("Remo&ve this table"), this, &ChartEditor::removeTable);
    connect(&menu, &QMenu::aboutToShow, this, [=, this] {
        const std::string name = table_->place().table;
        reset->setEnabled(draft_.builtIn().tables.contains(name));
        drop->setEnabled(!reset->isEnabled() && name != chartIndex);
        modifier->setEnabled(ownChartInSight().has_value());
        optional->clear();
        const Pack offered =
            draft_.charts() ? draft_.rules().optionalTables(draft_.charts()) : Pack{};
        for (const auto& table : offered.tables) {
            optional->addAction(qs(asWords(table.first)), this, [this, table] {
                Pack pack = draft_.pack();
                pack.tables.insert(table);
                draft_.change(tr("adding a table"), pack);
                showTable(table.first);
            });
        }
        optional->setEnabled(!optional->isEmpty());
    });
}

void ChartEditor::addModifier() {
    const ChartId chart = ownChartInSight().value();
    auto* dialog = new FormDialog(tr("Add a modifier"), tr("Add"), this);
    const QLineEdit* label = dialog->addText(tr("Name"));
    const QSpinBox* value = dialog->addNumber(tr("Value"), 1, -999, 999);
    const QComboBox* applies =
        dialog->addChoice(tr("Applies to"),
                          {{"The roll", nameOf(own::Applies::Die)},
                           {"The column: positive is to the right", nameOf(own::Applies::Column)},
                           {"The row: positive is down", nameOf(own::Applies::Row)}},
                          nameOf(own::Applies::Die));
    dialog->run([=, this]() -> Result<> {
        ADJ_TRY(Pack pack, own::withModifier(draft_.pack(), chart,
                                             oneLine(label->text().toStdString()), value->value(),
                                             enumNamed<own::Applies>(chosenIn(applies)).value()));
        if (const auto fault = draft_.newFault(pack); fault && fault->isError()) {
            return badInput("{}", fault->message);
        }
        draft_.change(tr("adding a modifier"), std::move(pack));
        showTable(modifiersTableOf(chart.text));
        return {};
    });
}

void ChartEditor::removeTable() {
    Pack pack = draft_.pack();
    const std::string name = table_->place().table;
    if (const auto chart = ownChartInSight(); chart && name != modifiersTableOf(chart->text)) {
        pack = own::withoutChart(std::move(pack), *chart);
    } else {
        pack.tables.erase(name);
    }
    draft_.change(tr("removing the table"), std::move(pack));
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

void ChartEditor::listEarlierVersions(QMenu& menu) {
    const ChartSetLibrary library = libraryFor(draft_.rules());
    menu.clear();
    for (const auto& version : library.earlierVersions()) {
        const QString until = QLocale().toString(
            QDateTime::fromSecsSinceEpoch(version.until.time_since_epoch().count()),
            "d MMMM yyyy, HH:mm");
        menu.addAction(withoutMnemonic(tr("%1, as it was until %2").arg(qs(version.name), until)),
                       this, [this, library, version] {
                           report(library.load(version).map([&](const ChartSetPtr& charts) {
                               draft_.change(tr("opening an earlier version"), charts->pack);
                               basis_.reset();
                               name_->setEditText(qs(version.name));
                           }));
                       });
    }
    menu.setEnabled(!menu.isEmpty());
}

void ChartEditor::addSetActions(QMenu& menu) {
    QMenu* open = menu.addMenu(tr("&Open a saved set"));
    QMenu* earlier = menu.addMenu(tr("Open an earlier &version"));
    connect(&menu, &QMenu::aboutToShow, this, [this, earlier] { listEarlierVersions(*earlier); });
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
                        basis_ = charts->pack;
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
    menu.addAction(tr("Reset all to &built-in"), this, [this] {
        draft_.change(tr("resetting all"), draft_.builtIn());
        basis_.reset();
    });
    menu.addSeparator();
    menu.addAction(tr("&Import a file…"), this, [this] {
        if (const auto path = askFileToOpen(
                this, tr("Import charts"),
                tr("Chart sets and tables (*.adjcharts *.xlsx *.ods *.csv *.tsv *.html *.htm)"))) {
            importFrom(*path);
        }
    });
    menu.addAction(tr("Import a &folder of CSV…"), this, [this] {
        if (const auto path = askFolder(this, tr("Import charts"))) {
            importFrom(*path);
        }
    });
    menu.addAction(tr("&Export as one file…"), this, [this] { report(exportTo(bundleEnding)); });
    menu.addAction(tr("Export as a &workbook…"), this,
                   [this] { report(exportTo(workbookEnding)); });
    menu.addAction(tr("Export as a folder of &CSV…"), this, [this] { report(exportTo({})); });
}

void ChartEditor::add(Axis axis) {
    if (const auto chart = ownChartInSight();
        chart && axis == Axis::Rows && table_->place().table == modifiersTableOf(chart->text)) {
        addModifier();
        return;
    }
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
    const Table& table = draft_.pack().tables.at(table_->place().table);
    if (const auto chart = ownChartInSight();
        chart && axis == Axis::Rows &&
        (table.name == chartIndex || (table.name != chart->text && table.rows.size() == 1))) {
        removeTable();
        return;
    }
    table_->apply(
        tr("removing"),
        withRemoved(draft_.pack(), draft_.rules().shapes(), axis, table_->place())
            .and_then([&](const Pack& pack) -> Result<Pack> {
                if (const auto fault = draft_.newFault(pack); fault && fault->isError()) {
                    return badInput("that is still in use, so it stays. Without it: {}",
                                    fault->text());
                }
                Faults faults;
                if (const ChartSetPtr charts = draft_.rules().compile(pack, faults);
                    charts && inGame_->isChecked()) {
                    ADJ_CHECK(document_.game().board().checkChartsFit(document_.game(), charts));
                }
                return pack;
            }));
}

} // namespace adjutant::ui
