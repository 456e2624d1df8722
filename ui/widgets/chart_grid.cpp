#include "ui/widgets/chart_grid.h"

#include "ui/widgets/big_button.h"
#include "ui/widgets/qt_text.h"
#include "ui/widgets/theme.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QPainter>
#include <QStyledItemDelegate>

#include <numeric>

namespace adjutant::ui {
namespace {

class CellPainter : public QStyledItemDelegate {
public:
    explicit CellPainter(ChartGrid* grid) : QStyledItemDelegate(grid), grid_(grid) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const DisplayCell& cell = grid_->cellAt(index);
        const Colours colours = coloursFor(option.palette);
        const auto mark = grid_->markAt(cell.ref);
        const bool filled = mark == Mark::Final;
        const double heat = grid_->heatAt(cell.ref);
        const QColor plain =
            cell.heading
                ? colours.heading
                : mix(option.palette.color(QPalette::Active, QPalette::Base),
                      heat > 0 ? colours.accent : colours.warning, std::abs(heat) * hottest);
        painter->save();
        painter->fillRect(
            option.rect,
            filled ? colours.accent
                   : ((mark || grid_->isChosen(cell.ref)) && heat == 0 ? colours.tint : plain));
        QFont font = option.font;
        font.setBold(cell.heading || filled);
        font.setItalic(cell.standIn);
        painter->setFont(font);
        const QColor ink =
            filled ? colours.onAccent : option.palette.color(QPalette::Active, QPalette::Text);
        painter->setPen(cell.standIn && !filled ? colours.quiet : ink);
        painter->drawText(option.rect, Qt::AlignCenter, qs(cell.text));
        if (grid_->hasFocus() && index == grid_->currentIndex()) {
            painter->setPen(QPen(ink, 1, Qt::DotLine));
            painter->drawRect(option.rect.adjusted(2, 2, -3, -3));
        }
        painter->restore();
    }

private:
    ChartGrid* grid_;
};

/// A hop along the top of the row, clear of the cells' text.
void drawHop(QPainter& painter, const QRectF& from, const QRectF& to, double size) {
    const double direction = to.center().x() < from.center().x() ? -1 : 1;
    const double y = from.top() + size * 0.9;
    const QPointF start(from.center().x() + direction * size * 0.4, y);
    const QPointF tip(to.center().x(), y);
    painter.drawEllipse(start, size * 0.25, size * 0.25);
    painter.drawLine(start, tip - QPointF(direction * size, 0));
    painter.drawPolygon(QPolygonF{tip, tip - QPointF(direction * size * 1.3, size * 0.5),
                                  tip - QPointF(direction * size * 1.3, -size * 0.5)});
}

} // namespace

ChartGrid::ChartGrid(const QString& name, DisplayTable table) {
    setAccessibleName(name);
    for (QHeaderView* header : {horizontalHeader(), verticalHeader()}) {
        header->hide();
        header->setMinimumSectionSize(1);
    }
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setAutoScroll(false);
    setSelectionMode(NoSelection);
    setEditTriggers(NoEditTriggers);
    setTabKeyNavigation(false);
    setFocusPolicy(Qt::TabFocus);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    setItemDelegate(new CellPainter(this));
    connect(this, &QTableView::clicked, this, [this](const QModelIndex& index) {
        returnFocusHome(this);
        Q_EMIT picked(CellRef(cellAt(index).ref));
    });
    setTable(std::move(table));
}

void ChartGrid::setTable(DisplayTable table) {
    table_ = std::move(table);
    setRowCount(static_cast<int>(table_.size()));
    setColumnCount(table_.empty() ? 0 : static_cast<int>(table_.front().size()));
    for (int row = 0; row < rowCount(); ++row) {
        for (int column = 0; column < columnCount(); ++column) {
            const DisplayCell& cell = table_[row][column];
            auto* item = new QTableWidgetItem(qs(cell.text));
            if (cell.standIn) {
                item->setToolTip(
                    tr("A stand-in, not the publisher's value. Right-click to correct it."));
            }
            setItem(row, column, item);
        }
    }
    measure();
}

void ChartGrid::setPath(const std::vector<PathPoint>& path) {
    if (std::exchange(path_, path) != path) {
        viewport()->update();
    }
}

void ChartGrid::setChosen(std::vector<CellRef> cells) {
    if (cells != chosen_) {
        chosen_ = std::move(cells);
        viewport()->update();
    }
}

void ChartGrid::setHeat(std::map<CellRef, double> heat) {
    heat_ = std::move(heat);
    viewport()->update();
}

void ChartGrid::setRowScale(double lines) {
    rowScale_ = lines;
    measure();
}

QModelIndex ChartGrid::indexOf(const CellRef& ref) const {
    for (int row = 0; row < rowCount(); ++row) {
        const auto found = std::ranges::find(table_[row], ref, &DisplayCell::ref);
        if (found != table_[row].end()) {
            return model()->index(row, static_cast<int>(found - table_[row].begin()));
        }
    }
    return {};
}

std::optional<Mark> ChartGrid::markAt(const CellRef& ref) const {
    std::optional<Mark> strongest;
    for (const PathPoint& point : path_) {
        if (point.cell == ref) {
            strongest = std::max(strongest, std::optional(point.mark));
        }
    }
    return strongest;
}

void ChartGrid::measure() {
    QFont bold = font();
    bold.setBold(true);
    const QFontMetrics metrics(bold);
    leastWidths_.assign(columnCount(), 0);
    for (int row = 0; row < rowCount(); ++row) {
        int lines = 1;
        for (int column = 0; column < columnCount(); ++column) {
            const QString text = qs(table_[row][column].text);
            leastWidths_[column] =
                std::max(leastWidths_[column], metrics.size(0, text).width() + em(this) / 2);
            lines = std::max(lines, static_cast<int>(text.count('\n')) + 1);
        }
        setRowHeight(
            row, qRound(em(this) * (std::min(rowScale_, row == 0 ? 1.7 : rowScale_) + lines - 1)));
    }
    spreadColumns();
    updateGeometry();
}

/// Spare width goes to the narrowest columns first, so that they come out alike where they can.
void ChartGrid::spreadColumns() {
    std::vector<int> widths = leastWidths_;
    for (int spare = viewport()->width() - std::reduce(widths.begin(), widths.end());
         spare > 0 && !widths.empty(); --spare) {
        ++*std::ranges::min_element(widths);
    }
    for (int column = 0; column < std::ssize(widths); ++column) {
        setColumnWidth(column, widths[column]);
    }
}

QSize ChartGrid::sizeHint() const {
    return {std::reduce(leastWidths_.begin(), leastWidths_.end()) + 2 * frameWidth(),
            verticalHeader()->length() + 2 * frameWidth()};
}

void ChartGrid::resizeEvent(QResizeEvent* event) {
    QTableWidget::resizeEvent(event);
    spreadColumns();
}

void ChartGrid::changeEvent(QEvent* event) {
    QTableWidget::changeEvent(event);
    if (event->type() == QEvent::FontChange) {
        measure();
    }
}

void ChartGrid::paintEvent(QPaintEvent* event) {
    QTableWidget::paintEvent(event);
    const QColor colour = coloursFor(palette()).path;
    QPainter painter(viewport());
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(colour, std::max(2.0, em(this) / 8.0)));
    QModelIndex last;
    for (const auto& [mark, cell] : path_) {
        const QModelIndex index = mark == Mark::Read ? QModelIndex() : indexOf(cell);
        if (!index.isValid()) {
            continue;
        }
        painter.setBrush(mark == Mark::Start ? QBrush() : QBrush(colour));
        if (mark == Mark::Start) {
            painter.drawRoundedRect(visualRect(index).adjusted(1, 1, -1, -1), 5, 5);
        } else if (last.isValid() && last.row() == index.row() && last != index && rowScale_ >= 2) {
            drawHop(painter, visualRect(last), visualRect(index), em(this) * 0.45);
        }
        last = mark == Mark::Final ? QModelIndex() : index;
    }
}

void ChartGrid::askCorrection(const QModelIndex& index) {
    Q_EMIT correctionAsked(CellRef(cellAt(index).ref),
                           visualRect(index).translated(viewport()->mapToGlobal(QPoint())));
}

void ChartGrid::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Space && currentIndex().isValid()) {
        Q_EMIT picked(CellRef(cellAt(currentIndex()).ref));
    } else if (event->key() == Qt::Key_F2 && currentIndex().isValid()) {
        askCorrection(currentIndex());
    } else if (!event->text().isEmpty() && event->text()[0].isLetter()) {
        event->ignore(); // The panel goes on to the next control with this initial.
    } else {
        QTableWidget::keyPressEvent(event);
    }
}

void ChartGrid::contextMenuEvent(QContextMenuEvent* event) {
    const QModelIndex index =
        event->reason() == QContextMenuEvent::Keyboard ? currentIndex() : indexAt(event->pos());
    if (index.isValid()) {
        askCorrection(index);
    }
}

} // namespace adjutant::ui
