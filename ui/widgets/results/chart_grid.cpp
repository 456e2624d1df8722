#include "ui/widgets/results/chart_grid.h"

#include "ui/widgets/big_button.h"
#include "ui/widgets/painting.h"
#include "ui/widgets/qt_text.h"
#include "ui/widgets/theme.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QPainter>
#include <QStyledItemDelegate>

#include <numeric>

namespace adjutant::ui {
namespace {

QString valueOf(const DisplayCell& cell) {
    return qs(cell.standIn && cell.text.ends_with('?')
                  ? std::string_view(cell.text).substr(0, cell.text.size() - 1)
                  : cell.text);
}

class CellPainter : public QStyledItemDelegate {
public:
    explicit CellPainter(ChartGrid* grid) : QStyledItemDelegate(grid), grid_(grid) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const DisplayCell& cell = grid_->cellAt(index);
        const Colours colours = coloursFor(option.palette);
        const auto mark = grid_->markAt(cell.ref);
        const bool recedes = !mark && grid_->recedes(cell.ref);
        const double heat = grid_->heatAt(cell.ref);
        Tint tint = tintFor(option.palette, recedes ? Harm{} : grid_->harmAt(cell.ref));
        if (heat != 0) {
            tint.fill = mix(tint.fill, heat > 0 ? colours.accent : colours.warning,
                            std::abs(heat) * hottest);
        } else if ((mark || grid_->isChosen(cell.ref)) && grid_->harmAt(cell.ref) == Harm{}) {
            tint.fill = colours.tint;
        } else if (cell.heading) {
            tint.fill = colours.heading;
        }
        const QColor ink = recedes ? colours.quiet : tint.ink;
        painter->save();
        painter->fillRect(option.rect, tint.fill);
        QFont font = option.font;
        font.setBold((cell.heading && !recedes) || mark == Mark::Final);
        painter->setFont(font);
        painter->setPen(ink);
        drawValue(*painter, option.rect, valueOf(cell), cell.standIn);
        if (mark == Mark::Final || (mark == Mark::Start && !cell.heading)) {
            painter->setPen(QPen(
                option.palette.color(QPalette::Active, QPalette::Text), mark == Mark::Final ? 3 : 2,
                mark == Mark::Final ? Qt::SolidLine : Qt::DashLine, Qt::FlatCap, Qt::MiterJoin));
            painter->drawRect(mark == Mark::Final ? option.rect.adjusted(1, 1, -2, -2)
                                                  : option.rect);
        }
        if (grid_->hasFocus() && index == grid_->currentIndex()) {
            painter->setPen(QPen(ink, 1, Qt::DotLine));
            painter->drawRect(option.rect.adjusted(2, 2, -3, -3));
        }
        painter->restore();
    }

private:
    ChartGrid* grid_;
};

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
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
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
    clearSpans();
    for (int row = 0; row < rowCount(); ++row) {
        const int cells = static_cast<int>(table_[row].size());
        if (cells < columnCount()) {
            setSpan(row, cells - 1, 1, columnCount() - cells + 1);
        }
        for (int column = 0; column < columnCount(); ++column) {
            const DisplayCell& cell = column < cells ? table_[row][column] : DisplayCell{};
            auto* item = new QTableWidgetItem(valueOf(cell));
            if (cell.standIn) {
                item->setToolTip(standInTip());
                item->setData(Qt::AccessibleTextRole, tr("%1, a stand-in").arg(item->text()));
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

void ChartGrid::setFaint(std::vector<CellRef> cells) {
    faint_ = std::move(cells);
    viewport()->update();
}

void ChartGrid::setHeat(std::map<CellRef, double> heat) {
    heat_ = std::move(heat);
    viewport()->update();
}

void ChartGrid::setHarm(const std::function<Harm(const DisplayCell&)>& harmIn) {
    harm_.clear();
    for (const auto& row : table_) {
        for (const DisplayCell& cell : row) {
            if (const Harm harm = cell.heading ? Harm{} : harmIn(cell); harm != Harm{}) {
                harm_[cell.ref] = harm;
            }
        }
    }
    viewport()->update();
}

void ChartGrid::setShiftLabel(const QString& label) {
    if (std::exchange(shiftLabel_, label) != label) {
        setAccessibleDescription(label);
        viewport()->update();
    }
}

bool ChartGrid::recedes(const CellRef& ref) const {
    if (std::ranges::count(faint_, ref) > 0) {
        return true;
    }
    const auto isRowName = [this](const CellRef& chosen) {
        return !chosen.row.empty() && chosen.column == table_[0][0].ref.column;
    };
    if (std::ranges::any_of(chosen_, isRowName)) {
        return !ref.row.empty() && std::ranges::count(chosen_, ref.row, &CellRef::row) == 0;
    }
    return chosen_.size() == 1 && chosen_[0].row.empty() && ref.column != chosen_[0].column &&
           ref.column != table_[0][0].ref.column;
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
    constexpr double tightest = 1.25;
    leastWidths_.assign(columnCount(), 0);
    leastHeights_.clear();
    mostHeights_.clear();
    for (int row = 0; row < rowCount(); ++row) {
        int lines = 1;
        for (int column = 0; column < columnCount() && std::ssize(table_[row]) == columnCount();
             ++column) {
            const QString text = valueOf(table_[row][column]);
            leastWidths_[column] =
                std::max(leastWidths_[column], metrics.size(0, text).width() + em(this) / 2);
            lines = std::max(lines, static_cast<int>(text.count('\n')) + 1);
        }
        leastHeights_.push_back(qRound(em(this) * (std::min(tightest, rowScale_) + lines - 1)));
        const double roomy = table_[row].back().heading ? std::min(rowScale_, 1.7) : rowScale_;
        mostHeights_.push_back(qRound(em(this) * (roomy + lines - 1)));
    }
    setMaximumHeight(std::reduce(mostHeights_.begin(), mostHeights_.end()) + 2 * frameWidth());
    spread();
    updateGeometry();
}

/// Spare width goes to the narrowest columns first, so that they come out alike where they can.
void ChartGrid::spread() {
    std::vector<int> widths = leastWidths_;
    for (int spare = viewport()->width() - std::reduce(widths.begin(), widths.end());
         spare > 0 && !widths.empty(); --spare) {
        ++*std::ranges::min_element(widths);
    }
    for (int column = 0; column < std::ssize(widths); ++column) {
        setColumnWidth(column, widths[column]);
    }
    const int least = std::reduce(leastHeights_.begin(), leastHeights_.end());
    const int most = std::reduce(mostHeights_.begin(), mostHeights_.end());
    const double share = std::clamp(
        static_cast<double>(viewport()->height() - least) / std::max(1, most - least), 0.0, 1.0);
    double bottom = 0;
    for (int row = 0; row < std::ssize(leastHeights_); ++row) {
        const int top = qRound(bottom);
        bottom += leastHeights_[row] + (mostHeights_[row] - leastHeights_[row]) * share;
        setRowHeight(row, qRound(bottom) - top);
    }
}

QSize ChartGrid::sizeHint() const {
    return {std::reduce(leastWidths_.begin(), leastWidths_.end()) + 2 * frameWidth(),
            std::reduce(leastHeights_.begin(), leastHeights_.end()) + 2 * frameWidth()};
}

void ChartGrid::resizeEvent(QResizeEvent* event) {
    QTableWidget::resizeEvent(event);
    spread();
}

void ChartGrid::changeEvent(QEvent* event) {
    QTableWidget::changeEvent(event);
    if (event->type() == QEvent::FontChange) {
        measure();
    }
}

void ChartGrid::paintEvent(QPaintEvent* event) {
    QTableWidget::paintEvent(event);
    QRect span;
    for (const auto& [mark, cell] : path_) {
        span |= mark == Mark::Read ? QRect() : visualRect(indexOf(cell));
    }
    if (shiftLabel_.isEmpty() || span.isNull()) {
        return;
    }
    QPainter painter(viewport());
    QFont small = font();
    small.setBold(true);
    small.setPointSizeF(fontInfo().pointSizeF() * 0.9);
    painter.setFont(small);
    QRect area(0, 0, painter.fontMetrics().horizontalAdvance(shiftLabel_) + em(this),
               painter.fontMetrics().height() + 2);
    // On the line between two rows, where it hides no value.
    area.moveCenter({span.center().x(), span.bottom() + area.height() > viewport()->height()
                                            ? span.top() - 2
                                            : span.bottom() + 3});
    area.moveLeft(std::max(0, std::min(area.left(), viewport()->width() - area.width())));
    const QColor ink = palette().color(QPalette::Active, QPalette::Text);
    drawChip(painter, area, shiftLabel_, {ink, palette().color(QPalette::Active, QPalette::Base)},
             ink);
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
