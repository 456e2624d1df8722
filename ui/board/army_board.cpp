#include "ui/board/army_board.h"

#include "ui/widgets/painting.h"
#include "ui/widgets/qt_text.h"

#include <QContextMenuEvent>
#include <QHeaderView>
#include <QScrollBar>
#include <QStyledItemDelegate>

#include <numeric>
#include <span>

namespace adjutant::ui {

namespace {

constexpr int boardMargin = 3;
constexpr int tickMargin = 6;
constexpr int wrapsWords = Qt::AlignLeft | Qt::AlignVCenter | Qt::TextWordWrap;

QFont fontOf(const BoardLine& line, QFont font) {
    font.setBold(line.isHeading);
    font.setItalic(line.isDue);
    font.setStrikeOut(line.unit && line.unit->lost);
    if (line.isHeading) {
        font.setPointSizeF(QFontInfo(font).pointSizeF() * 0.86);
    }
    return font;
}

/// The tick stands in the margin, so that it moves no line.
QString painted(const BoardLine& line) {
    QString text = QString(line.text).remove("✓ ");
    return line.isHeading && (line.unit || line.isDue) ? text.replace(" Division ·", " Div. ·")
                                                       : text;
}

/// Of the chip and the strength.
int tailWidth(const BoardLine& line, const QFontMetrics& metrics) {
    if (line.tail.isEmpty()) {
        return 0;
    }
    return metrics.horizontalAdvance(line.tail) * (line.isHeading ? 9 : 10) / 10 + 3 +
           (!line.unit || line.unit->morale.text.empty() ? 0 : metrics.height() + 3);
}

QFont smallFont(const QFont& font) {
    QFont small = fontOf({.isHeading = true}, font);
    small.setBold(false);
    return small;
}

/// A long name of a stat is cut short.
int figureWidth(const std::string& name, const QFont& font) {
    const QFontMetrics metrics(smallFont(font));
    return std::clamp(metrics.horizontalAdvance(qs(name)) + 6, metrics.height() * 2,
                      metrics.height() * 9 / 2);
}

int markerWidth(const Chip& marker, const QFont& font) {
    const QFontMetrics metrics(smallFont(font));
    return std::min(metrics.horizontalAdvance(qs(marker.text)), metrics.height() * 7) + 10;
}

/// All that stands to the right of a line's name, but for its markers.
int widthAtRight(const BoardLine& line, const Strings& figures, const QFont& font) {
    if (figures.empty() || !line.unit || line.isDue) {
        return tailWidth(line, QFontMetrics(font));
    }
    return std::transform_reduce(figures.begin(), figures.end(), 0, std::plus(),
                                 [&](const std::string& name) { return figureWidth(name, font); });
}

/// Whether its markers need a line of their own, below its name.
bool stacksMarkers(const BoardLine& line, int room, const QFont& font) {
    if (!line.unit || line.unit->lost || line.unit->markers.empty()) {
        return false;
    }
    const auto& markers = line.unit->markers;
    return std::transform_reduce(
               markers.begin(), markers.end(),
               QFontMetrics(font).horizontalAdvance(painted(line)) + 4, std::plus(),
               [&](const Chip& marker) { return markerWidth(marker, font) + 2; }) > room;
}

bool headsCorps(const BoardLine& line) {
    return !line.formation.first.empty() && line.formation.second.empty();
}

class SideHeader : public QHeaderView {
public:
    explicit SideHeader(const SideColours& colours)
        : QHeaderView(Qt::Horizontal), colours_(colours) {
        setSectionsClickable(true);
    }

protected:
    void paintSection(QPainter* painter, const QRect& area, int section) const override {
        const Tint tint = tintOfSide(
            colours_, model()->headerData(section, Qt::Horizontal).toString().toStdString());
        QFont bold = font();
        bold.setBold(true);
        painter->fillRect(area, tint.fill);
        painter->setFont(bold);
        painter->setPen(tint.ink);
        painter->drawText(area.adjusted(boardMargin, 0, 0, 0), Qt::AlignVCenter,
                          painter->fontMetrics().elidedText(
                              model()->headerData(section, Qt::Horizontal).toString(),
                              Qt::ElideRight, area.width() - boardMargin));
    }

private:
    const SideColours& colours_;
};

class LinePainter : public QStyledItemDelegate {
public:
    explicit LinePainter(ArmyBoard* board) : QStyledItemDelegate(board), board_(*board) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const BoardLine& line = board_.lines().lineAt(index);
        const Colours colours = coloursFor(option.palette);
        const QColor text = option.palette.color(QPalette::Active, QPalette::Text);
        const auto isAmong = [&](const UnitIds& ids) {
            return line.unit && std::ranges::count(ids, line.unit->id) > 0;
        };
        const bool acts = isAmong(board_.picked().actors);
        if (line.headsSide) {
            paintSide(*painter, option, line);
            return;
        }
        painter->save();
        if (acts || isAmong(board_.picked().targets)) {
            painter->fillRect(option.rect, acts ? colours.tint : colours.warningTint);
            painter->setPen(QPen(acts ? colours.accent : colours.warning, 2,
                                 acts ? Qt::SolidLine : Qt::DashLine, Qt::FlatCap, Qt::MiterJoin));
            painter->drawRect(option.rect.adjusted(1, 1, -1, -1));
        } else if (line.isHeading) {
            painter->fillRect(option.rect, headsCorps(line) ? colours.tint : colours.heading);
        }
        if (board_.hasFocus() && index == board_.currentIndex()) {
            painter->setPen(QPen(text, 1, Qt::DotLine));
            painter->drawRect(option.rect.adjusted(0, 0, -1, -1));
        }
        QRect area = option.rect.adjusted(boardMargin + tickMargin, 0, -boardMargin, 0);
        const Strings& figures = board_.lines().figures();
        const int right = widthAtRight(line, figures, option.font);
        const bool hasFigures = line.namesFigures || (!figures.empty() && line.unit && !line.isDue);
        const int tail = hasFigures ? 0 : right;
        if (line.unit && !line.unit->lost) {
            paintMarkers(*painter, option, line, area, area.width() - right);
        }
        if (hasFigures) {
            paintFigures(*painter, option, line, area);
        }
        painter->setPen((line.isHeading && !headsCorps(line)) || line.isDue ||
                                (line.unit && (line.unit->acted || line.unit->lost))
                            ? colours.quiet
                            : text);
        painter->setFont(fontOf(line, option.font));
        painter->drawText(area.adjusted(0, 0, -right, 0), wrapsWords, painted(line));
        if (line.unit && line.unit->acted) {
            const QPointF foot(option.rect.left() + 4, option.rect.center().y() + 4);
            painter->setRenderHint(QPainter::Antialiasing);
            painter->setPen(QPen(colours.accent, 1.6));
            painter->drawPolyline(QPolygonF{foot + QPointF(-2.5, -3), foot, foot + QPointF(4, -8)});
        }
        if (tail > 0) {
            QFont plain = fontOf(line, option.font);
            plain.setBold(false);
            painter->setFont(plain);
            painter->setPen(line.isDue ? colours.quiet : text);
            painter->drawText(area, Qt::AlignRight | Qt::AlignVCenter, line.tail);
        }
        if (tail > 0 && line.unit && !line.unit->morale.text.empty()) {
            const int side = option.fontMetrics.height();
            painter->setFont(fontOf({.isHeading = true}, option.font));
            drawChip(*painter,
                     {area.right() - tail + 3, area.top() + (area.height() - side) / 2, side, side},
                     qs(line.unit->morale.text).left(1),
                     tintFor(option.palette, line.unit->morale.marker), colours.quiet);
        }
        painter->restore();
    }

private:
    void paintSide(QPainter& painter, const QStyleOptionViewItem& option,
                   const BoardLine& line) const {
        const Tint tint = tintOfSide(board_.colours(), line.text.toStdString());
        QFont bold = option.font;
        bold.setBold(true);
        const QRect area = option.rect.adjusted(boardMargin + tickMargin, 0, -boardMargin, 0);
        painter.save();
        painter.fillRect(option.rect, tint.fill);
        painter.setFont(bold);
        painter.setPen(tint.ink);
        QRect name;
        painter.drawText(area, wrapsWords, line.text, &name);
        painter.drawText(area, Qt::AlignRight | Qt::AlignVCenter,
                         painter.fontMetrics().elidedText(line.tail, Qt::ElideRight,
                                                          area.width() - name.width() - 8));
        painter.restore();
    }

    /// After the name, or else on a line below it, which `area` then gives up.
    static void paintMarkers(QPainter& painter, const QStyleOptionViewItem& option,
                             const BoardLine& line, QRect& area, int room) {
        const int height = option.fontMetrics.height();
        QRect chip(area.left() + option.fontMetrics.horizontalAdvance(painted(line)) + 4,
                   area.top() + (area.height() - height) / 2, 0, height);
        if (stacksMarkers(line, room, option.font)) {
            area.setHeight(area.height() - height);
            chip.moveTo(area.left(), area.bottom() - 1);
        }
        painter.setFont(smallFont(option.font));
        for (const Chip& marker : line.unit->markers) {
            chip.setWidth(markerWidth(marker, option.font));
            const Tint tint = tintFor(option.palette, marker.marker);
            drawChip(
                painter, chip,
                painter.fontMetrics().elidedText(qs(marker.text), Qt::ElideRight, chip.width() - 8),
                tint, tint.fill);
            chip.moveLeft(chip.right() + 3);
        }
    }

    void paintFigures(QPainter& painter, const QStyleOptionViewItem& option, const BoardLine& line,
                      QRect area) const {
        const Strings& names = board_.lines().figures();
        painter.setFont(line.unit ? option.font : smallFont(option.font));
        painter.setPen(line.unit ? option.palette.color(QPalette::Active, QPalette::Text)
                                 : coloursFor(option.palette).quiet);
        for (auto name = names.rbegin(); name != names.rend() && !(line.unit && line.unit->lost);
             ++name) {
            const int width = figureWidth(*name, option.font);
            std::string text = line.unit ? "" : *name;
            for (const auto& [stat, value] :
                 line.unit ? std::span(line.unit->figures)
                           : std::span<const std::pair<std::string, std::string>>()) {
                text = stat == *name ? value : text;
            }
            painter.drawText(area, Qt::AlignRight | Qt::AlignVCenter,
                             painter.fontMetrics().elidedText(qs(text), Qt::ElideRight, width - 2));
            area.setRight(area.right() - width);
        }
    }

    const ArmyBoard& board_;
};

} // namespace

ArmyBoard::ArmyBoard() : model_(new BoardModel(this)) {
    setAccessibleName(tr("Units"));
    setHorizontalHeader(new SideHeader(colours_));
    connect(horizontalHeader(), &QHeaderView::sectionClicked, this, [this](int section) {
        Q_EMIT changeAsked({}, qs(model_->sides().at(section)), {},
                           horizontalHeader()->mapToGlobal(
                               QPoint(horizontalHeader()->sectionViewportPosition(section),
                                      horizontalHeader()->height())));
    });
    setModel(model_);
    setItemDelegate(new LinePainter(this));
    horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    verticalHeader()->hide();
    verticalHeader()->setMinimumSectionSize(1);
    setShowGrid(false);
    setFrameShape(NoFrame);
    setSelectionMode(NoSelection);
    setTabKeyNavigation(false);
    setFocusPolicy(Qt::TabFocus);
    setVerticalScrollMode(ScrollPerPixel);
    connect(model_, &BoardModel::modelReset, this, &ArmyBoard::fitRows);
    connect(model_, &BoardModel::modelReset, this, &QWidget::updateGeometry);
    connect(model_, &BoardModel::dataChanged, this, [this](const QModelIndex& changed) {
        setRowHeight(changed.row(), heightOfText(changed.row()) + padding_);
    });
}

void ArmyBoard::present(const Strings& sides, const std::vector<UnitView>& units,
                        const QString& letters, const SideNotes& notes) {
    model_->present(sides, units, letters, notes);
    horizontalHeader()->setVisible(model_->figures().empty());
}

void ArmyBoard::setColours(const SideColours& colours) {
    if (std::exchange(colours_, colours) != colours) {
        horizontalHeader()->viewport()->update();
        viewport()->update();
    }
}

void ArmyBoard::setPicked(const Picked& picked) {
    if (std::exchange(picked_, picked) != picked) {
        viewport()->update();
    }
}

QSize ArmyBoard::minimumSizeHint() const {
    constexpr int mostSideBySide = 3;
    return {em(this) * 21 / 2 * std::clamp(model_->columnCount(), 2, mostSideBySide), em(this) * 4};
}

int ArmyBoard::heightOfText(int row) const {
    const QFontMetrics usual = fontMetrics();
    int height = usual.height();
    for (int column = 0; column < model_->columnCount(); ++column) {
        const BoardLine& line = model_->lineAt(model_->index(row, column));
        const int room = viewport()->width() / model_->columnCount() - 2 * boardMargin -
                         tickMargin - widthAtRight(line, model_->figures(), font()) - 1;
        const int markers = stacksMarkers(line, room + 1, font()) ? usual.height() : 0;
        height = std::max(height, usual.height() + markers);
        // Most names are too short to need measuring.
        if (line.text.size() * usual.height() * 2 / 3 > room) {
            height = std::max(height, markers + QFontMetrics(fontOf(line, font()))
                                                    .boundingRect(QRect(0, 0, std::max(1, room), 0),
                                                                  wrapsWords, painted(line))
                                                    .height());
        }
    }
    return height;
}

/// Rows are roomy where all fit, and else as close as they can be read.
void ArmyBoard::fitRows() {
    std::vector<int> heights(model_->rowCount());
    for (int row = 0; row < std::ssize(heights); ++row) {
        heights[row] = heightOfText(row);
    }
    const int spare = viewport()->height() - std::reduce(heights.begin(), heights.end());
    padding_ = std::clamp(spare / std::max(1, model_->rowCount()), 2, std::max(2, em(this) / 2));
    for (int row = 0; row < std::ssize(heights); ++row) {
        setRowHeight(row, heights[row] + padding_);
    }
}

void ArmyBoard::resizeEvent(QResizeEvent* event) {
    QTableView::resizeEvent(event);
    fitRows();
}

void ArmyBoard::changeEvent(QEvent* event) {
    QTableView::changeEvent(event);
    if (event->type() == QEvent::FontChange) {
        horizontalHeader()->setFont(font());
        fitRows();
    }
}

void ArmyBoard::mousePressEvent(QMouseEvent* event) {
    if (const BoardLine& line = model_->lineAt(indexAt(event->pos()));
        line.headsSide && event->button() == Qt::LeftButton) {
        Q_EMIT changeAsked({}, line.headsSide < model_->sides().size() ? line.text : QString(), {},
                           event->globalPosition().toPoint());
        return;
    }
    if (const auto& unit = model_->lineAt(indexAt(event->pos())).unit;
        unit && event->button() == Qt::LeftButton) {
        Q_EMIT unitClicked(UnitId{unit->id}, event->modifiers().testAnyFlags(Qt::ShiftModifier |
                                                                             Qt::ControlModifier));
    }
}

void ArmyBoard::mouseDoubleClickEvent(QMouseEvent* /*event*/) {}

void ArmyBoard::keyPressEvent(QKeyEvent* event) {
    const auto unit = model_->lineAt(currentIndex()).unit;
    const int key = event->key();
    if (unit && (key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Space)) {
        Q_EMIT unitClicked(unit->id, event->modifiers().testFlag(Qt::ShiftModifier));
    } else if (unit && (key == Qt::Key_Plus || key == Qt::Key_Minus || key == Qt::Key_Equal)) {
        Q_EMIT changeAsked(unit->id, {}, {},
                           viewport()->mapToGlobal(visualRect(currentIndex()).bottomLeft()));
    } else if (key == Qt::Key_F2) {
        askCard(currentIndex());
    } else {
        QTableView::keyPressEvent(event);
    }
}

bool ArmyBoard::askChange(const QPoint& at) {
    const QModelIndex index = indexAt(at);
    const BoardLine line = model_->lineAt(index);
    const Strings& figures = model_->figures();
    const QRect area = visualRect(index);
    int fromRight = area.right() - boardMargin - at.x();
    if (!line.unit || line.isDue || line.unit->isLeader ||
        fromRight > widthAtRight(line, figures, font()) + boardMargin) {
        return false;
    }
    std::string stat;
    for (auto name = figures.rbegin(); name != figures.rend() && (stat.empty() || fromRight > 0);
         ++name) {
        stat = *name;
        fromRight -= figureWidth(stat, font());
    }
    Q_EMIT changeAsked(line.unit->id, {}, qs(stat),
                       viewport()->mapToGlobal(QPoint(at.x(), area.bottom())));
    return true;
}

void ArmyBoard::contextMenuEvent(QContextMenuEvent* event) {
    if (event->reason() == QContextMenuEvent::Mouse && askChange(event->pos())) {
        return;
    }
    askCard(event->reason() == QContextMenuEvent::Keyboard ? currentIndex()
                                                           : indexAt(event->pos()));
}

void ArmyBoard::askCard(const QModelIndex& index) {
    const BoardLine line = model_->lineAt(index);
    if (line.unit) {
        Q_EMIT cardAsked(line.unit->id);
    } else if (line.headsSide) {
        Q_EMIT sideAsked(line.headsSide < model_->sides().size() ? line.text : QString());
    } else if (line.isHeading && model_->figures().empty()) {
        Q_EMIT formationAsked(
            model_->headerData(index.column(), Qt::Horizontal, Qt::DisplayRole).toString(),
            qs(line.formation.first), qs(line.formation.second));
    }
}

} // namespace adjutant::ui
