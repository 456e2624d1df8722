#include "ui/board/army_board.h"

#include "ui/board/line_painter.h"
#include "ui/widgets/painting.h"
#include "ui/widgets/qt_text.h"

#include <QContextMenuEvent>
#include <QHeaderView>
#include <QScrollBar>

namespace adjutant::ui {

namespace {

class SideHeader : public QHeaderView {
public:
    explicit SideHeader(const SideColours& colours)
        : QHeaderView(Qt::Horizontal), colours_(colours) {
        setSectionsClickable(true);
    }

protected:
    void paintSection(QPainter* painter, const QRect& area, int section) const override {
        const QString side = model()->headerData(section, Qt::Horizontal).toString();
        painter->setFont(font());
        drawSideHeading(
            *painter, area, side,
            model()->headerData(section, Qt::Horizontal, BoardModel::totalRole).toString(),
            tintOfSide(colours_, side.toStdString()));
    }

private:
    const SideColours& colours_;
};

} // namespace

ArmyBoard::ArmyBoard() : model_(new BoardModel(this)), painter_(new LinePainter(this)) {
    setAccessibleName(tr("Units"));
    setHorizontalHeader(new SideHeader(colours_));
    connect(horizontalHeader(), &QHeaderView::sectionClicked, this, [this](int section) {
        Q_EMIT changeAsked({}, qs(model_->sides().at(section)), {},
                           horizontalHeader()->mapToGlobal(
                               QPoint(horizontalHeader()->sectionViewportPosition(section),
                                      horizontalHeader()->height())));
    });
    setModel(model_);
    setItemDelegate(painter_);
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

/// Rows are roomy where all fit, and else as close as they can be read. Folding leaves them alone.
void ArmyBoard::fitRows() {
    verticalHeader()->setDefaultSectionSize(
        std::clamp(viewport()->height() / std::max(1, model_->mostRows()), em(this) + 3,
                   em(this) * 3 / 2 + 3));
}

void ArmyBoard::toggle(const QModelIndex& heading) {
    const int scrolled = verticalScrollBar()->value();
    const int row = heading.row();
    const int column = heading.column();
    model_->toggle(heading);
    updateGeometries();
    setCurrentIndex(model_->index(row, column));
    verticalScrollBar()->setValue(scrolled);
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
    if (event->button() != Qt::LeftButton) {
        return;
    }
    const QModelIndex index = indexAt(event->pos());
    const BoardLine line = model_->lineAt(index);
    if (line.headsSide) {
        Q_EMIT changeAsked({}, line.headsSide < model_->sides().size() ? line.text : QString(), {},
                           event->globalPosition().toPoint());
    } else if (!line.members.empty() &&
               (!line.unit || event->pos().x() - visualRect(index).left() <=
                                  painter_->marginWidth() + space::tight)) {
        toggle(index);
    } else if (line.unit) {
        Q_EMIT unitClicked(line.unit->id, event->modifiers().testAnyFlags(Qt::ShiftModifier |
                                                                          Qt::ControlModifier));
    }
}

void ArmyBoard::mouseDoubleClickEvent(QMouseEvent* /*event*/) {}

void ArmyBoard::keyPressEvent(QKeyEvent* event) {
    const BoardLine line = model_->lineAt(currentIndex());
    const auto& unit = line.unit;
    const int key = event->key();
    const bool enters = key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Space;
    if (!line.members.empty() &&
        (key == (line.isFolded ? Qt::Key_Right : Qt::Key_Left) || (enters && !unit))) {
        toggle(currentIndex());
    } else if (unit && enters) {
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
    const BoardLine line = model_->lineAt(indexAt(at));
    const QRect area = visualRect(indexAt(at));
    const auto stat = painter_->figureAt(line, area.right() - at.x());
    if (stat) {
        Q_EMIT changeAsked(line.unit->id, {}, qs(*stat),
                           viewport()->mapToGlobal(QPoint(at.x(), area.bottom())));
    }
    return stat.has_value();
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
    } else if (line.isHeading() && model_->figures().empty()) {
        Q_EMIT formationAsked(
            model_->headerData(index.column(), Qt::Horizontal, Qt::DisplayRole).toString(),
            qs(line.formation.first), qs(line.formation.second));
    }
}

} // namespace adjutant::ui
