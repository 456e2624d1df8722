#include "ui/print/table_figure.h"

#include <algorithm>
#include <numeric>

namespace adjutant::ui {

namespace {

constexpr double padding = 2.2;
constexpr double boxPitch = 11.5;
constexpr int mostBoxes = 400;

/// For each column: its longest word; its longest short line; and its longest line.
struct Needs {
    std::vector<double> least;
    std::vector<double> snug;
    std::vector<double> most;
};

double sumOf(const std::vector<double>& widths) {
    return std::reduce(widths.begin(), widths.end());
}

Needs needsOf(const Sheet& sheet, const block::Table& table) {
    constexpr double longText = 130;
    const std::vector<double> none(table.columns(), 2 * padding);
    Needs needs{none, none, none};
    const auto take = [&](const block::Cells& cells, bool heading) {
        for (std::size_t column = 0;
             column < cells.size() && (cells.size() > 1 || none.size() == 1); ++column) {
            const auto& [text, bold, standIn, track] = cells[column];
            const auto [word, line] =
                track ? std::pair(std::min(track->boxes, 4) * boxPitch, track->boxes * boxPitch)
                      : sheet.measure(text, heading || bold ? Type::SmallBold : Type::Small);
            const double least = std::min(word, sheet.width() / 4);
            needs.least[column] = std::max(needs.least[column], least + 2 * padding);
            needs.snug[column] = std::max(
                needs.snug[column],
                (heading ? least : (line > longText ? std::max(least, longText / 2) : line)) +
                    2 * padding);
            needs.most[column] =
                std::max(needs.most[column], std::min(line, sheet.width()) + 2 * padding);
        }
    };
    take(table.headings, true);
    for (const block::Cells& row : table.rows) {
        take(row, false);
    }
    return needs;
}

/// Each column gets what it needs, and shares what is left by how much more it could use.
std::vector<double> columnWidths(const Needs& needs, double width) {
    const bool isRoomy = sumOf(needs.snug) <= width;
    std::vector<double> widths = isRoomy ? needs.snug : needs.least;
    const std::vector<double>& wanted = isRoomy ? needs.most : needs.snug;
    const double share = std::clamp(
        (width - sumOf(widths)) / std::max(1.0, sumOf(wanted) - sumOf(widths)), 0.0, 1.0);
    for (std::size_t column = 0; column < widths.size(); ++column) {
        widths[column] += (wanted[column] - widths[column]) * share;
    }
    const double stretch = width / std::max(1.0, sumOf(widths));
    for (double& each : widths) {
        each *= stretch;
    }
    return widths;
}

int boxesInALine(double width) {
    return std::max(1, static_cast<int>((width - 2 * padding + 1) / boxPitch));
}

} // namespace

double TableFigure::snugWidth(const Sheet& sheet, const block::Table& table) {
    return sumOf(needsOf(sheet, table).snug);
}

TableFigure::TableFigure(const Sheet& sheet, const block::Table& table, double width) {
    const std::vector<double> widths = columnWidths(needsOf(sheet, table), width);
    const auto add = [&](const block::Cells& cells, bool heading) {
        Row& row = rows_.emplace_back(
            Row{cells, heading, cells.size() == 1 ? std::vector{width} : widths});
        row.cells.resize(row.widths.size());
        for (std::size_t column = 0; column < row.widths.size(); ++column) {
            block::TableCell& cell = row.cells[column];
            if (cell.track && cell.track->boxes > mostBoxes) {
                cell = {trackText(*cell.track)};
            }
            const TextBox& text = row.texts.emplace_back(
                sheet.set({{cell.text, false, cell.standIn}},
                          heading || cell.bold ? Type::SmallBold : Type::Small,
                          row.widths[column] - 2 * padding,
                          table.centred && column > 0 ? Qt::AlignHCenter : Qt::AlignLeft));
            const int across = boxesInALine(row.widths[column]);
            const int lines = cell.track ? (cell.track->boxes + across - 1) / across : 0;
            row.height = std::max({row.height, text.height() + 1.4, lines * boxPitch + padding});
        }
    };
    if (!table.headings.empty()) {
        add(table.headings, true);
    }
    for (const block::Cells& cells : table.rows) {
        add(cells, false);
    }
}

void TableFigure::Row::paint(Sheet& sheet, QPointF at) const {
    QPainter& painter = sheet.painter();
    const QPen ink = painter.pen();
    QRectF area(at, QSizeF(0, height));
    for (std::size_t column = 0; column < widths.size(); ++column) {
        area.setRect(area.right(), area.top(), widths[column], height);
        if (heading || (cells.size() == 1 && cells.front().bold)) {
            painter.fillRect(area, heading ? QColor(222, 222, 222) : QColor(240, 240, 240));
        }
        painter.setPen(QPen(QColor(130, 130, 130), 0.3));
        painter.drawRect(area);
        painter.setPen(ink);
        sheet.draw(texts[column], area.topLeft() + QPointF(padding, 0.6));
        const Track track = cells[column].track.value_or(Track{});
        for (int box = 0; box < track.boxes; ++box) {
            const QPoint place(box % boxesInALine(area.width()), box / boxesInALine(area.width()));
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
}

double TableFigure::height() const {
    return std::transform_reduce(rows_.begin(), rows_.end(), 0.0, std::plus(),
                                 [](const Row& row) { return row.height; });
}

double TableFigure::roomToStart() const {
    constexpr double shortTable = 160;
    return height() <= shortTable ? height() : shortTable / 3;
}

void TableFigure::paint(Sheet& sheet, QPointF at) const {
    for (const Row& row : rows_) {
        row.paint(sheet, at);
        at.ry() += row.height;
    }
}

void TableFigure::flow(Sheet& sheet) const {
    const auto put = [&](const Row& row) {
        row.paint(sheet, {0, sheet.y()});
        sheet.advance(row.height);
    };
    sheet.skip(3);
    sheet.makeRoom(roomToStart());
    for (const Row& row : rows_) {
        // A subheading stays with what is under it.
        if (sheet.makeRoom(row.height * (row.cells.size() == 1 ? 3 : 1)) && !row.heading &&
            rows_.front().heading) {
            put(rows_.front());
        }
        put(row);
    }
    sheet.skip(3);
}

} // namespace adjutant::ui
