#include "ui/own/rules/sheet_list.h"

#include "ui/widgets/clipboard.h"
#include "ui/widgets/qt_text.h"
#include "ui/widgets/theme.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QCompleter>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QStyledItemDelegate>

namespace adjutant::ui {

namespace {

class WordCompleter : public QCompleter {
public:
    using QCompleter::QCompleter;

    QStringList splitPath(const QString& path) const override {
        // One letter may be a die, or a sign.
        const QString word = path.mid(startOfWord(path));
        return {word.size() < 2 ? QString("\n") : word};
    }

    QString pathFromIndex(const QModelIndex& index) const override {
        const QString typed = qobject_cast<QLineEdit*>(widget())->text();
        return typed.left(startOfWord(typed)) + index.data().toString();
    }

private:
    static qsizetype startOfWord(const QString& text) {
        qsizetype start = text.size();
        while (start > 0 && text[start - 1].isLetter()) {
            --start;
        }
        return start;
    }
};

class SheetDelegate : public QStyledItemDelegate {
public:
    explicit SheetDelegate(SheetList* list) : QStyledItemDelegate(list), list_(*list) {}

    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem& /*option*/,
                          const QModelIndex& index) const override {
        const SheetList::Column& column = list_.columnOf(index.column());
        if (column.choices.empty()) {
            auto* field = new QLineEdit(parent);
            if (column.completes) {
                completeNames(field, list_.names());
                // While its list is open, the completer keeps Enter from the delegate.
                connect(field, &QLineEdit::returnPressed, &list_, [this, field] { finish(field); });
            }
            return field;
        }
        auto* box = new QComboBox(parent);
        for (const auto& [caption, text] : column.choices) {
            box->addItem(caption, qs(text));
        }
        connect(box, &QComboBox::activated, &list_, [this, box] { finish(box); });
        QMetaObject::invokeMethod(
            box,
            [box] {
                if (box->isVisible()) {
                    box->showPopup();
                }
            },
            Qt::QueuedConnection);
        return box;
    }

    void setEditorData(QWidget* editor, const QModelIndex& index) const override {
        if (auto* box = qobject_cast<QComboBox*>(editor)) {
            box->setCurrentIndex(std::max(0, box->findText(index.data().toString())));
        } else {
            qobject_cast<QLineEdit*>(editor)->setText(index.data(Qt::UserRole).toString());
        }
    }

    void setModelData(QWidget* editor, QAbstractItemModel* /*model*/,
                      const QModelIndex& index) const override {
        const auto* box = qobject_cast<QComboBox*>(editor);
        if (const QString text = box != nullptr
                                     ? box->currentData().toString()
                                     : qobject_cast<QLineEdit*>(editor)->text().trimmed();
            text != index.data(Qt::UserRole).toString()) {
            Q_EMIT list_.typed(index.row(), index.column(), text.toStdString());
        }
    }

protected:
    /// Several cells are pasted into the list, and not into the one that is open.
    bool eventFilter(QObject* editor, QEvent* event) override {
        const bool isPaste = event->type() == QEvent::KeyPress &&
                             static_cast<QKeyEvent*>(event)->matches(QKeySequence::Paste);
        const QString text = isPaste ? QApplication::clipboard()->text().trimmed() : QString();
        if (!text.contains(u'\t') && !text.contains(u'\n')) {
            return QStyledItemDelegate::eventFilter(editor, event);
        }
        Q_EMIT closeEditor(qobject_cast<QWidget*>(editor), RevertModelCache);
        QCoreApplication::sendEvent(&list_, event);
        return true;
    }

private:
    void finish(QWidget* editor) const {
        if (editor->isVisible()) {
            Q_EMIT list_.itemDelegate()->commitData(editor);
            Q_EMIT list_.itemDelegate()->closeEditor(editor);
        }
    }

    SheetList& list_;
};

} // namespace

void completeNames(QLineEdit* field, const Strings& names) {
    QStringList words;
    std::ranges::transform(names, std::back_inserter(words), qs);
    auto* completer = new WordCompleter(words, field);
    completer->setCaseSensitivity(Qt::CaseInsensitive);
    field->setCompleter(completer);
}

SheetList::SheetList(const QString& name, QString invitation) : invitation_(std::move(invitation)) {
    setAccessibleName(name);
    setItemDelegate(new SheetDelegate(this));
    setSelectionMode(SingleSelection);
    setEditTriggers(AnyKeyPressed | EditKeyPressed | DoubleClicked | SelectedClicked);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    verticalHeader()->hide();
    horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    horizontalHeader()->setHighlightSections(false);
    setContextMenuPolicy(Qt::ActionsContextMenu);
    addAction(tr("&Remove"), QKeySequence("Ctrl+Delete"), this, [this] {
        Q_EMIT removalAsked(currentRow(), currentColumn());
    })->setShortcutContext(Qt::WidgetShortcut);
    connect(this, &QTableWidget::cellClicked, this, [this](int row, int column) {
        const auto remark = row < std::ssize(lines_) && column == std::ssize(columns_)
                                ? lines_[row].remark
                                : std::nullopt;
        if (remark && !remark->mended.empty()) {
            Q_EMIT suggestionTaken(row, remark->mended);
        } else if (column < std::ssize(columns_) && !isGrid_) {
            editItem(item(row, column));
        }
    });
}

void SheetList::showAsGrid() {
    isGrid_ = true;
    horizontalHeader()->hide();
}

void SheetList::present(std::vector<Column> columns, std::vector<Line> lines, Strings names) {
    columns_ = std::move(columns);
    lines_ = std::move(lines);
    names_ = std::move(names);
    QStringList headings;
    std::ranges::transform(columns_, std::back_inserter(headings), &Column::heading);
    if (!isGrid_) {
        headings << tr("Adjutant will");
    }
    setColumnCount(static_cast<int>(headings.size()));
    setRowCount(static_cast<int>(lines_.size()) + (invitation_.isEmpty() ? 0 : 1));
    setHorizontalHeaderLabels(headings);
    // An open editor would be given the cell's former text.
    const QSignalBlocker keepsTyping(model());
    for (int row = 0; row < rowCount(); ++row) {
        for (int column = 0; column < columnCount(); ++column) {
            fill(row, column);
        }
    }
    fit();
    viewport()->update();
}

void SheetList::fill(int row, int column) {
    using Tone = own::Remark::Tone;
    if (item(row, column) == nullptr) {
        setItem(row, column, new QTableWidgetItem);
    }
    QTableWidgetItem& cell = *item(row, column);
    const Colours colours = coloursFor(palette());
    const Line blank;
    const Line& line = row < std::ssize(lines_) ? lines_[row] : blank;
    const std::string text = column < std::ssize(line.cells) ? line.cells[column] : "";
    QString shown = qs(text);
    QColor ink = palette().color(QPalette::Active, QPalette::Text);
    const bool isRemark = column == std::ssize(columns_);
    if (isRemark && line.remark) {
        const Tone tone = line.remark->tone;
        shown = (tone == Tone::Doubt ? "! " : (tone == Tone::Understood ? "✓ " : "")) +
                qs(line.remark->text) +
                (line.remark->mended.empty() ? QString() : tr(" Click here to take that."));
        ink = tone == Tone::Doubt ? colours.warning
                                  : (tone == Tone::Understood ? colours.accent : colours.quiet);
    } else if (&line == &blank) {
        shown = column == 0 ? invitation_ : QString();
        ink = colours.quiet;
    } else if (!isRemark) {
        const Wordings& choices = columns_[column].choices;
        const auto chosen = std::ranges::find(
            choices, matchKey(text), [](const auto& each) { return matchKey(each.second); });
        shown = chosen != choices.end()
                    ? chosen->first
                    : (text.empty() && !choices.empty() ? choices.front().first : shown);
    }
    const bool isHeading = isGrid_ && (row == 0 || column == 0) && !text.empty();
    QFont type = font();
    type.setBold(isHeading);
    cell.setData(Qt::UserRole, qs(text));
    cell.setText(shown);
    cell.setFont(type);
    cell.setForeground(ink);
    cell.setBackground(isHeading ? QBrush(colours.heading) : QBrush());
    cell.setFlags(isRemark || (&line == &blank && column > 0)
                      ? Qt::ItemIsEnabled
                      : Qt::ItemIsEnabled | Qt::ItemIsSelectable | Qt::ItemIsEditable);
}

void SheetList::fit() {
    constexpr int widthOfRemark = 5;
    int shares = isGrid_ ? 0 : widthOfRemark;
    for (const Column& column : columns_) {
        shares += column.width;
    }
    for (int column = 0; column < columnCount(); ++column) {
        setColumnWidth(column, std::max(em(this) * 5 / 2,
                                        viewport()->width() *
                                            (column < std::ssize(columns_) ? columns_[column].width
                                                                           : widthOfRemark) /
                                            shares));
    }
    resizeRowsToContents();
    updateGeometry();
}

QSize SheetList::sizeHint() const {
    const int bar = horizontalHeader()->length() > viewport()->width()
                        ? style()->pixelMetric(QStyle::PM_ScrollBarExtent)
                        : 0;
    return {em(this) * 20, verticalHeader()->length() +
                               (isGrid_ ? 0 : horizontalHeader()->sizeHint().height()) +
                               2 * frameWidth() + bar};
}

void SheetList::resizeEvent(QResizeEvent* event) {
    QTableWidget::resizeEvent(event);
    fit();
}

void SheetList::keyPressEvent(QKeyEvent* event) {
    const bool isOnCell =
        currentItem() != nullptr && currentItem()->flags().testFlag(Qt::ItemIsEditable);
    if (event->matches(QKeySequence::Paste)) {
        Q_EMIT pasted(std::max(0, currentRow()), std::max(0, currentColumn()), clipboardBytes());
    } else if (event->key() == Qt::Key_Delete && isOnCell && currentRow() < std::ssize(lines_)) {
        Q_EMIT typed(currentRow(), currentColumn(), "");
    } else if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        // Enter goes down, as in a spreadsheet, and never closes the editor of the rules.
        setCurrentCell(std::min(currentRow() + 1, rowCount() - 1), currentColumn());
    } else {
        QTableWidget::keyPressEvent(event);
    }
}

} // namespace adjutant::ui
