#include "ui/editor/table_editor.h"

#include "ui/widgets/clipboard.h"
#include "ui/widgets/qt_text.h"
#include "ui/widgets/theme.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QStyledItemDelegate>

namespace adjutant::ui {

/// Checks a cell as it is typed, and hands the text to the draft instead of the model.
class TableEditor::Typist : public QStyledItemDelegate {
public:
    explicit Typist(TableEditor* owner) : QStyledItemDelegate(owner), owner_(*owner) {}

    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem& /*option*/,
                          const QModelIndex& index) const override {
        auto* edit = new QLineEdit(qs(editableText(owner_.draft_.pack(), placeOf(index))), parent);
        edit->setAccessibleName(tr("Value"));
        edit->setAlignment(Qt::AlignCenter);
        connect(edit, &QLineEdit::textEdited, &owner_,
                [&owner = owner_, place = placeOf(index)](const QString& text) {
                    const auto pack = owner.draft_.withTyped(place, text.toStdString());
                    const auto fault = pack ? owner.draft_.newFault(*pack) : std::nullopt;
                    Q_EMIT owner.told(!pack ? messageOf(pack.error())
                                            : (fault ? qs(fault->textIn(owner.draft_.pack()))
                                                     : tr("Enter keeps this value")),
                                      !pack || (fault && fault->isError()));
                });
        return edit;
    }

    void setEditorData(QWidget* /*editor*/, const QModelIndex& /*index*/) const override {}

    void setModelData(QWidget* editor, QAbstractItemModel* /*model*/,
                      const QModelIndex& index) const override {
        const auto* edit = qobject_cast<QLineEdit*>(editor);
        // A cell that was only opened and left has not been confirmed.
        if (edit->isModified()) {
            owner_.apply(tr("typing"),
                         owner_.draft_.withTyped(placeOf(index), edit->text().toStdString()));
        }
    }

private:
    Place placeOf(const QModelIndex& index) const {
        return {owner_.table_, index.row(), index.column()};
    }

    TableEditor& owner_;
};

TableEditor::TableEditor(PackDraft& draft)
    : draft_(draft), table_(draft.pack().tables.begin()->first) {
    setAccessibleName(tr("Table being edited"));
    horizontalHeader()->hide();
    verticalHeader()->hide();
    horizontalHeader()->setMinimumSectionSize(em(this) * 4);
    horizontalHeader()->setMaximumSectionSize(em(this) * 30);
    setSelectionMode(SingleSelection);
    setTabKeyNavigation(false);
    setEditTriggers(AnyKeyPressed | DoubleClicked | EditKeyPressed);
    setItemDelegate(new Typist(this));
    connect(&draft, &PackDraft::changed, this, &TableEditor::refresh);
    connect(this, &QTableWidget::currentCellChanged, this, &TableEditor::describeCell);
    refresh();
}

void TableEditor::goTo(const Place& place) {
    if (std::exchange(table_, place.table) != place.table) {
        refresh();
    }
    setCurrentCell(place.row, place.column);
    describeCell();
}

bool TableEditor::apply(const QString& what, const Result<Pack>& pack) {
    if (pack) {
        draft_.change(what, *pack);
    } else {
        Q_EMIT told(messageOf(pack.error()), true);
    }
    return pack.has_value();
}

void TableEditor::refresh() {
    const Pack& pack = draft_.pack();
    if (!pack.tables.contains(table_)) {
        table_ = pack.tables.begin()->first;
    }
    const Table& table = pack.tables.at(table_);
    const Colours colours = coloursFor(palette());
    {
        const QSignalBlocker whileCellsChange(this);
        setRowCount(static_cast<int>(table.rows.size()) + 1);
        setColumnCount(static_cast<int>(table.headings.size()));
    }
    for (Place at{table_}; at.row < rowCount(); ++at.row) {
        for (at.column = 0; at.column < columnCount(); ++at.column) {
            const Origin origin = originOf(draft_.builtIn(), pack, at);
            const auto fault = std::ranges::find(draft_.faults(), refOf(pack, at), &Fault::where);
            const bool faulty = fault != draft_.faults().end();
            const bool naming = at.row == 0 || at.column < static_cast<int>(table.keyColumns);
            if (item(at.row, at.column) == nullptr) {
                setItem(at.row, at.column, new QTableWidgetItem);
            }
            QTableWidgetItem& cell = *item(at.row, at.column);
            cell.setText((faulty ? (fault->isError() ? "✗ " : "! ") : "") +
                         qs(Cell{draft_.shownText(at), origin == Origin::StandIn}.marked()));
            cell.setTextAlignment(Qt::AlignCenter);
            QFont font;
            font.setBold(naming);
            font.setItalic(origin == Origin::StandIn);
            font.setUnderline(origin == Origin::User && !table.verbatim);
            font.setStrikeOut(!draft_.isRead(at));
            cell.setFont(font);
            cell.setForeground(font.underline()
                                   ? colours.accent
                                   : (origin == Origin::StandIn ? colours.quiet
                                                                : palette().color(QPalette::Text)));
            cell.setBackground(faulty
                                   ? colours.warningTint
                                   : (naming ? colours.heading : palette().color(QPalette::Base)));
        }
    }
    resizeColumnsToContents();
    describeCell();
}

void TableEditor::describeCell() {
    if (currentRow() < 0 || currentColumn() < 0) {
        return;
    }
    const CellRef ref = refOf(draft_.pack(), place());
    if (const auto fault = std::ranges::find(draft_.faults(), ref, &Fault::where);
        fault != draft_.faults().end()) {
        Q_EMIT told(qs(fault->textIn(draft_.pack())), fault->isError());
        return;
    }
    if (!draft_.isRead(place())) {
        Q_EMIT told(tr("No rule reads this value: another table has replaced it."), false);
        return;
    }
    const QStringList origins{tr("from the published text"),
                              tr("a stand-in: press Enter if your sheet agrees, or type its value"),
                              tr("entered or confirmed by you")};
    Q_EMIT told(qs(placeOf(labelled(draft_.pack(), ref))) + ": " +
                    origins[toInt(originOf(draft_.builtIn(), draft_.pack(), place()))],
                false);
}

/// To the next stand-in, or with none left to the next cell.
void TableEditor::moveOn() {
    const int cells = rowCount() * columnCount();
    const int from = currentRow() * columnCount() + currentColumn();
    for (const Place& next : draft_.standInsOf(table_)) {
        if ((next.row * columnCount()) + next.column > from) {
            setCurrentCell(next.row, next.column);
            return;
        }
    }
    if (draft_.standIns() > 0 && (from + 1 == cells || wasStandIn_) &&
        !draft_.pack().tables.at(table_).verbatim) {
        Q_EMIT finished();
    } else if (from + 1 < cells) {
        setCurrentCell((from + 1) / columnCount(), (from + 1) % columnCount());
    }
}

void TableEditor::closeEditor(QWidget* editor, QAbstractItemDelegate::EndEditHint hint) {
    QTableWidget::closeEditor(editor, QAbstractItemDelegate::NoHint);
    if (hint == QAbstractItemDelegate::NoHint || hint == QAbstractItemDelegate::RevertModelCache) {
        describeCell();
        return;
    }
    const auto fault =
        std::ranges::find(draft_.faults(), refOf(draft_.pack(), place()), &Fault::where);
    if (fault == draft_.faults().end() || !fault->isError()) {
        moveOn();
    }
}

void TableEditor::keyPressEvent(QKeyEvent* event) {
    if (state() != EditingState && currentRow() >= 0) {
        wasStandIn_ = cellAt(draft_.pack(), place()).standIn;
    }
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        if (state() == EditingState || currentRow() < 0) {
            return;
        }
        apply(tr("confirming"), withConfirmed(draft_.pack(), place()));
        moveOn();
    } else if (event->matches(QKeySequence::Paste)) {
        Strings notices;
        if (apply(tr("pasting"), withPasted(draft_.pack(), draft_.rules().shapes(), place(),
                                            clipboardBytes(), notices)) &&
            !notices.empty()) {
            Q_EMIT told(qs(capitalized(join(notices, "; "))), true);
        }
    } else if (event->key() == Qt::Key_Delete) {
        apply(tr("clearing"), withText(draft_.pack(), place(), ""));
    } else {
        QTableWidget::keyPressEvent(event);
    }
}

} // namespace adjutant::ui
