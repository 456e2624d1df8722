#include "core/base/numbers.h"
#include "ui/print/figures.h"

#include <algorithm>
#include <array>
#include <map>

namespace adjutant::ui {

void paintGraph(Sheet& sheet, const block::Graph& graph) {
    constexpr double legendWidth = 125;
    std::vector<TextBox> names;
    double legendHeight = 0;
    for (const block::Curve& curve : graph.curves) {
        legendHeight +=
            names.emplace_back(sheet.set(curve.name, Type::Small, legendWidth - 50)).height() + 2;
    }
    const double height = std::clamp(legendHeight, 130.0, sheet.pageRoom() - 40);
    sheet.skip(6);
    sheet.makeRoom(height + 34);
    sheet.write(sheet.set(graph.title, Type::SmallBold, sheet.width()), 0);
    const QRectF plot(30, sheet.y() + 7, sheet.width() - 30 - legendWidth, height);
    const auto point = [&](std::size_t i, double value) {
        return QPointF(plot.left() + plot.width() * static_cast<double>(i) /
                                         static_cast<double>(graph.labels.size() - 1),
                       plot.bottom() -
                           plot.height() * (value - graph.bottom) / (graph.top - graph.bottom));
    };
    QPainter& painter = sheet.painter();
    const QPen ink = painter.pen();
    for (const double value : {graph.bottom, (graph.bottom + graph.top) / 2, graph.top}) {
        const TextBox label = sheet.set(decimalText(value), Type::Small, plot.left());
        sheet.draw(label, point(0, value) - QPointF(label.width() + 4, label.height() / 2));
        painter.setPen(QPen(QColor(150, 150, 150), 0.4));
        painter.drawLine(point(0, value), point(graph.labels.size() - 1, value));
        painter.setPen(ink);
    }
    for (const std::size_t i : graph.labelled()) {
        const TextBox label = sheet.set(graph.labels[i], Type::Small, legendWidth);
        sheet.draw(label, point(i, graph.bottom) + QPointF(-label.width() / 2, 3));
    }
    // Sides differ by their dashes, which survive a black and white printer.
    constexpr std::array dashes{Qt::SolidLine, Qt::DashLine, Qt::DotLine, Qt::DashDotLine,
                                Qt::DashDotDotLine};
    QPointF key = plot.topRight() + QPointF(22, 0);
    for (std::size_t n = 0; n < graph.curves.size(); ++n) {
        QPolygonF line;
        for (std::size_t i = 0; i < graph.labels.size(); ++i) {
            if (const auto value = graph.curves[n].values[i]) {
                line << point(i, *value);
            }
        }
        painter.setPen(QPen(Qt::black, 1.4, dashes.at(n % dashes.size())));
        painter.drawPolyline(line);
        painter.drawLine(key + QPointF(0, 5), key + QPointF(24, 5));
        painter.setPen(ink);
        sheet.draw(names[n], key + QPointF(30, 0));
        key.ry() += names[n].height() + 2;
    }
    std::map<std::pair<std::size_t, double>, int> stacked;
    for (const auto& [number, place, value] : graph.marks) {
        constexpr double radius = 6;
        const QPointF centre =
            point(place, value) +
            QPointF((2 * place < graph.labels.size() ? 2 : -2) * radius * stacked[{place, value}]++,
                    0);
        const TextBox label = sheet.set(std::to_string(number), Type::SmallBold, 2 * radius);
        painter.setBrush(Qt::white);
        painter.drawEllipse(centre, radius, radius);
        painter.setBrush(Qt::NoBrush);
        sheet.draw(label, centre - QPointF(label.width(), label.height()) / 2);
    }
    sheet.advance(height + 24);
}

} // namespace adjutant::ui
