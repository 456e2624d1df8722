#include "ui/own/part_grid.h"

#include "core/tables/import/table_shapes.h"
#include "ui/widgets/flow_layout.h"
#include "ui/widgets/qt_text.h"
#include "ui/widgets/theme.h"

#include <QHeaderView>
#include <QPushButton>
#include <QScopedValueRollback>
#include <QTableWidget>
#include <QVBoxLayout>

namespace adjutant::ui {

PartGrid::PartGrid() : cells_(new QTableWidget), tools_(new QWidget) {
    cells_->setAccessibleName(tr("The table"));
    cells_->setSelectionMode(QAbstractItemView::ContiguousSelection);
    cells_->setTabKeyNavigation(false);
    cells_->setWordWrap(false);
    cells_->setContextMenuPolicy(Qt::ActionsContextMenu);
    cells_->horizontalHeader()->hide();
    cells_->horizontalHeader()->setMinimumSectionSize(em(this) * 3);
    cells_->horizontalHeader()->setMaximumSectionSize(em(this) * 22);
    cells_->verticalHeader()->setDefaultSectionSize(em(this) + 8);
    setFocusProxy(cells_);
    new FlowLayout(tools_, 4);
    addTools();
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->addWidget(cells_, 1);
    column->addWidget(tools_);
    connect(cells_, &QTableWidget::itemChanged, this, [this](const QTableWidgetItem* item) {
        CsvRows rows = rows_;
        setText(rows, item->row(), item->column(), oneLine(item->text().toStdString()));
        const QScopedValueRollback whileItsItemIsInUse(keepsItems_, true);
        Q_EMIT mended(rows);
    });
}

void PartGrid::addTool(const QString& caption, const QString& tip,
                       const std::function<void()>& act) {
    auto* button = new QPushButton(caption);
    button->setAutoDefault(false);
    button->setToolTip(tip);
    tools_->layout()->addWidget(button);
    const auto actOnCells = [this, act] {
        if (!rows_.empty()) {
            act();
        }
        cells_->setFocus();
    };
    connect(button, &QPushButton::clicked, this, actOnCells);
    cells_->addAction(caption, this, actOnCells);
}

void PartGrid::addMending(const QString& caption, const QString& tip,
                          const std::function<void(CsvRows&, Marked)>& mend) {
    addTool(caption, tip, [this, mend] {
        CsvRows rows = rows_;
        mend(rows, marked());
        Q_EMIT mended(rows);
    });
}

void PartGrid::addTools() {
    addMending(tr("Headings are here"),
               tr("The marked lines are the headings. Those above are left out."),
               [](CsvRows& rows, Marked cells) {
                   if (cells.bottom > cells.top) {
                       joinDown(rows, cells);
                   }
                   if (cells.top > 0) {
                       leaveOutRows(rows, {.bottom = cells.top - 1});
                   }
               });
    addMending(tr("No headings"), tr("The first line is already a result."),
               [](CsvRows& rows, Marked /*cells*/) { addPlainHeadings(rows); });
    addTool(tr("Die is this column"), tr("The marked column holds the roll."), [this] {
        CsvRows rows = rows_;
        moveColumnFirst(rows, marked().left);
        Q_EMIT dieMarked(rows, own::Direction::Down);
    });
    addTool(tr("Die is the top row"), tr("The headings along the top are the roll."),
            [this] { Q_EMIT dieMarked(CsvRows(rows_), own::Direction::Across); });
    addMending(tr("Turn round"), tr("Rows become columns."),
               [](CsvRows& rows, Marked /*cells*/) { turnRound(rows); });
    addMending(tr("Join cells"),
               tr("The marked cells of each line become one. A single cell takes the next."),
               joinAcross);
    addMending(tr("Join to line above"), tr("The marked line is the rest of the one above."),
               joinDown);
    addMending(tr("Split cell"), tr("The marked cell is cut at its first space."), splitCells);
    addMending(tr("Leave out line"), tr("The marked lines are no part of it."), leaveOutRows);
    addMending(tr("Leave out column"), tr("The marked columns are no part of it."),
               leaveOutColumns);
    addTool(tr("Another starts here"), tr("Another table, list or key starts at the marked line."),
            [this] { Q_EMIT cutAsked(marked().top); });
}

Marked PartGrid::marked() const {
    const QTableWidgetSelectionRange range = cells_->selectedRanges().value(0, {0, 0, 0, 0});
    const auto within = [this](int row) { return std::min<std::size_t>(row, rows_.size() - 1); };
    return {within(range.topRow()), static_cast<std::size_t>(range.leftColumn()),
            within(range.bottomRow()), static_cast<std::size_t>(range.rightColumn())};
}

void PartGrid::present(CsvRows rows, bool isTable, std::optional<own::Direction> roll) {
    rows_ = std::move(rows);
    const QSignalBlocker isNoTyping(cells_);
    const Colours colours = coloursFor(palette());
    std::size_t width = 1;
    QStringList lines;
    for (const CsvRow& row : rows_) {
        width = std::max(width, row.cells.size());
        lines << (row.line > 0 ? QString::number(row.line) : QString());
    }
    // With a blank row and a blank column, to add to it.
    cells_->setRowCount(static_cast<int>(rows_.size()) + 1);
    cells_->setColumnCount(
        std::max(static_cast<int>(width) + 1, keepsItems_ ? cells_->columnCount() : 0));
    cells_->setVerticalHeaderLabels(lines << QString());
    for (int row = 0; row < cells_->rowCount(); ++row) {
        const Strings texts = row < std::ssize(rows_) ? rows_[row].cells : Strings{};
        const bool isRagged = isTable && !texts.empty() && texts.size() != rows_[0].cells.size();
        for (int column = 0; column < cells_->columnCount(); ++column) {
            const bool isThere = column < std::ssize(texts);
            const bool isHeading = isTable && isThere && (row == 0 || column == 0);
            const bool isDie =
                isHeading && roll && (roll == own::Direction::Down ? row > 0 : column > 0);
            if (cells_->item(row, column) == nullptr) {
                cells_->setItem(row, column, new QTableWidgetItem);
            }
            QTableWidgetItem& item = *cells_->item(row, column);
            item.setText(isThere ? qs(oneLine(texts[column])) : QString());
            QFont type = font();
            type.setBold(isHeading);
            item.setFont(type);
            item.setForeground(isDie ? QBrush(colours.accent) : QBrush());
            item.setBackground(isHeading ? QBrush(isDie ? colours.tint : colours.heading)
                                         : (isRagged ? QBrush(colours.warningTint) : QBrush()));
        }
    }
    cells_->resizeColumnsToContents();
}

} // namespace adjutant::ui
