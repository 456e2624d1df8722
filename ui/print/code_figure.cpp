#include "ui/print/figures.h"

#include <QPainterPath>

namespace adjutant::ui {

void paintCode(Sheet& sheet, const block::Code& code) {
    constexpr double side = 100;
    sheet.makeRoom(side);
    const double pitch = side / static_cast<double>(code.squares.size());
    // One path, so that no seam shows between the squares.
    QPainterPath dark;
    for (std::size_t y = 0; y < code.squares.size(); ++y) {
        for (std::size_t x = 0; x < code.squares.size(); ++x) {
            if (code.squares[y][x]) {
                dark.addRect(pitch * static_cast<double>(x),
                             sheet.y() + pitch * static_cast<double>(y), pitch, pitch);
            }
        }
    }
    sheet.painter().fillPath(dark, Qt::black);
    sheet.draw(sheet.set({{code.caption + "\n"}, {.text = code.link, .aside = true}}, Type::Body,
                         sheet.width() - side),
               {side, sheet.y() + side / 3});
    sheet.advance(side);
}

} // namespace adjutant::ui
