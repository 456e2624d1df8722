#pragma once

#include "ui/board/board_model.h"

#include <QStyledItemDelegate>

namespace adjutant::ui {

class ArmyBoard;

/// Paints each line of an army board on one row. Its name has the first claim to the room.
class LinePainter : public QStyledItemDelegate {
public:
    explicit LinePainter(ArmyBoard* board);

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override;

    /// At the left of a line: a heading's arrow, or the tick of a unit that has acted.
    int marginWidth() const;
    /// The number that stands this far from a line's right edge: the name of its column, or ""
    /// where there are no columns.
    std::optional<std::string> figureAt(const BoardLine& line, int fromRight) const;

private:
    QFont smallFont() const;
    int figureWidth(const std::string& name) const;
    bool hasFigures(const BoardLine& line) const;
    int widthAtRight(const BoardLine& line) const;
    void paintGround(QPainter& painter, const QRect& row, const BoardLine& line) const;
    void paintSide(QPainter& painter, const QRect& row, const BoardLine& line) const;
    /// At the right of the area. Returns the width that they take.
    int paintMarkers(QPainter& painter, const QRect& area, const std::vector<Chip>& markers,
                     int spare) const;
    void paintFigures(QPainter& painter, QRect area, const BoardLine& line) const;
    void paintTail(QPainter& painter, const QRect& area, const BoardLine& line) const;

    const ArmyBoard& board_;
};

} // namespace adjutant::ui
