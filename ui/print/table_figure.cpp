#include "ui/print/figures.h"

#include <numeric>

namespace adjutant::ui {
namespace {

constexpr double padding = 3;
constexpr double boxPitch = 11.5;
constexpr int mostBoxes = 400;

using Cells = std::vector<block::TableCell>;

Type typeOf(const block::TableCell& cell) {
    return cell.standIn ? Type::SmallSlanted : Type::Small;
}

/// Each column gets its longest word, and shares what is left by how much more it could use.
std::vector<double> columnWidths(const Sheet& sheet, const block::Table& table) {
    std::vector<double> least;
    std::vector<double> most;
    for (std::size_t column = 0; column < table.headings.size(); ++column) {
        auto [word, line] = sheet.measure(table.headings[column], Type::SmallBold);
        for (const Cells& row : table.rows) {
            if (column >= row.size()) {
                continue;
            }
            const auto& track = row[column].track;
            const auto [cellWord, cellLine] =
                track ? std::pair(std::min(track->boxes, 4) * boxPitch, track->boxes * boxPitch)
                      : sheet.measure(row[column].text, typeOf(row[column]));
            word = std::max(word, cellWord);
            line = std::max(line, cellLine);
        }
        least.push_back(std::min(word, sheet.width() / 4) + 2 * padding);
        most.push_back(std::min(line, sheet.width()) + 2 * padding);
    }
    const double leastSum = std::reduce(least.begin(), least.end());
    const double share =
        std::clamp((sheet.width() - leastSum) /
                       std::max(1.0, std::reduce(most.begin(), most.end()) - leastSum),
                   0.0, 1.0);
    for (std::size_t column = 0; column < least.size(); ++column) {
        least[column] = (least[column] + (most[column] - least[column]) * share) *
                        std::min(1.0, sheet.width() / leastSum);
    }
    return least;
}

class RowFigure {
public:
    RowFigure(const Sheet& sheet, const std::vector<double>& widths, const Cells& cells,
              bool heading)
        : widths_(widths), cells_(cells), heading_(heading) {
        cells_.resize(widths.size());
        for (std::size_t column = 0; column < widths.size(); ++column) {
            block::TableCell& cell = cells_[column];
            if (cell.track && cell.track->boxes > mostBoxes) {
                cell = {trackText(*cell.track)};
            }
            texts_.push_back(sheet.set(cell.text, heading ? Type::SmallBold : typeOf(cell),
                                       widths[column] - 2 * padding));
            const int lines =
                cell.track ? (cell.track->boxes + boxesInALine(column) - 1) / boxesInALine(column)
                           : 0;
            height_ = std::max(
                {height_, texts_.back().height() + padding, lines * boxPitch + padding * 1.5});
        }
    }

    double height() const { return height_; }

    void paint(Sheet& sheet) const {
        QPainter& painter = sheet.painter();
        QRectF area(0, sheet.y(), 0, height_);
        for (std::size_t column = 0; column < widths_.size(); ++column) {
            area.setRect(area.right(), area.top(), widths_[column], height_);
            if (heading_) {
                painter.fillRect(area, QColor(230, 230, 230));
            }
            painter.drawRect(area);
            sheet.draw(texts_[column], area.topLeft() + QPointF(padding, padding / 2));
            const Track track = cells_[column].track.value_or(Track{});
            for (int box = 0; box < track.boxes; ++box) {
                const QPoint place(box % boxesInALine(column), box / boxesInALine(column));
                const QRectF square(area.topLeft() + QPointF(padding, padding) +
                                        QPointF(place) * boxPitch,
                                    QSizeF(9, 9));
                painter.drawRect(square);
                if (box < track.crossed) {
                    painter.drawLines({QLineF(square.topLeft(), square.bottomRight()),
                                       QLineF(square.topRight(), square.bottomLeft())});
                }
            }
        }
        sheet.advance(height_);
    }

private:
    int boxesInALine(std::size_t column) const {
        return std::max(1, static_cast<int>((widths_[column] - 2 * padding + 1) / boxPitch));
    }

    const std::vector<double>& widths_;
    Cells cells_;
    bool heading_;
    std::vector<TextBox> texts_;
    double height_ = 12;
};

Cells headingCells(const block::Table& table) {
    Cells cells;
    for (const auto& heading : table.headings) {
        cells.push_back({heading});
    }
    return cells;
}

} // namespace

double roomToStart(const Sheet& sheet, const block::Table& table) {
    constexpr std::size_t shortTable = 12;
    const auto widths = columnWidths(sheet, table);
    double room = RowFigure(sheet, widths, headingCells(table), true).height();
    for (std::size_t row = 0; row < (table.rows.size() <= shortTable ? table.rows.size() : 3);
         ++row) {
        room += RowFigure(sheet, widths, table.rows[row], false).height();
    }
    return std::min(room, sheet.pageRoom() / 2);
}

void paintTable(Sheet& sheet, const block::Table& table) {
    const auto widths = columnWidths(sheet, table);
    const RowFigure headings(sheet, widths, headingCells(table), true);
    sheet.skip(3);
    sheet.makeRoom(roomToStart(sheet, table));
    headings.paint(sheet);
    for (const Cells& cells : table.rows) {
        const RowFigure row(sheet, widths, cells, false);
        if (sheet.makeRoom(row.height())) {
            headings.paint(sheet);
        }
        row.paint(sheet);
    }
    sheet.skip(3);
}

} // namespace adjutant::ui
