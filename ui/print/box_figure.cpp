#include "ui/print/figures.h"
#include "ui/print/table_figure.h"

#include <algorithm>
#include <array>
#include <optional>
#include <span>
#include <variant>

namespace adjutant::ui {

namespace {

using Layout = block::Boxes::Layout;

constexpr double gutter = 5;
constexpr double inset = 2.5;

/// Boxes start and end on sixths of the page's width.
struct Span {
    int first = 0;
    int sixths = 6;
};

constexpr std::array spans{Span{0, 3}, Span{3, 3}, Span{0, 4}, Span{4, 2}, Span{0, 6}};

double widthOf(const Sheet& sheet, int sixths) {
    return (sheet.width() + gutter) * sixths / 6 - gutter;
}

class BoxFigure {
public:
    BoxFigure(const Sheet& sheet, const block::Box& box, double width)
        : width_(width), title_(sheet.set(box.title, Type::Subheading, width - 2 * inset)),
          height_(title_.height()) {
        for (const auto& part : box.parts) {
            if (const auto* table = std::get_if<block::Table>(&part)) {
                parts_.emplace_back(TableFigure(sheet, *table, width));
            } else {
                parts_.emplace_back(sheet.set(std::get<block::Paragraph>(part).words, Type::Small,
                                              width - 2 * inset));
            }
            height_ += heightOf(parts_.back());
        }
    }

    double height() const { return height_; }

    void paint(Sheet& sheet, QPointF corner) const {
        paintTitle(sheet, corner);
        QPointF at = corner + QPointF(0, title_.height());
        for (const Part& part : parts_) {
            if (const auto* table = std::get_if<TableFigure>(&part)) {
                table->paint(sheet, at);
            } else {
                sheet.draw(std::get<TextBox>(part), at + QPointF(inset, inset / 2));
            }
            at.ry() += heightOf(part);
        }
        sheet.painter().drawRect(QRectF(corner, QSizeF(width_, height_)));
    }

    /// For a box that is taller than a page.
    void flow(Sheet& sheet) const {
        sheet.makeRoom(sheet.pageRoom() / 5);
        paintTitle(sheet, {0, sheet.y()});
        sheet.advance(title_.height());
        for (const Part& part : parts_) {
            if (const auto* table = std::get_if<TableFigure>(&part)) {
                table->flow(sheet);
            } else {
                sheet.write(std::get<TextBox>(part), inset);
            }
        }
    }

private:
    using Part = std::variant<TextBox, TableFigure>;

    static double heightOf(const Part& part) {
        return std::holds_alternative<TextBox>(part) ? std::get<TextBox>(part).height() + inset
                                                     : std::get<TableFigure>(part).height();
    }

    void paintTitle(Sheet& sheet, QPointF at) const {
        QPainter& painter = sheet.painter();
        const QPen ink = painter.pen();
        painter.fillRect(QRectF(at, QSizeF(width_, title_.height())), QColor(40, 40, 40));
        painter.setPen(Qt::white);
        sheet.draw(title_, at + QPointF(inset, 0.5));
        painter.setPen(ink);
    }

    double width_;
    TextBox title_;
    std::vector<Part> parts_;
    double height_;
};

/// Puts each box as high on the pages as it will go.
class Packer {
public:
    explicit Packer(const Sheet& sheet) : sheet_(sheet) {
        pages_.emplace_back().depths.fill(sheet.y());
    }

    /// False if no page can hold it.
    bool add(const block::Box& box, Layout layout) {
        double snug = layout == Layout::Stacked ? sheet_.width() : 0;
        for (const auto& part : box.parts) {
            if (const auto* table = std::get_if<block::Table>(&part)) {
                snug = std::max(snug, TableFigure::snugWidth(sheet_, *table));
            }
        }
        for (std::size_t page = layout == Layout::Packed ? 0 : pages_.size() - 1;
             page < pages_.size(); ++page) {
            if (addTo(pages_[page], box, snug)) {
                return true;
            }
        }
        Page fresh;
        fresh.depths.fill(Sheet::top);
        if (!addTo(fresh, box, snug)) {
            return false;
        }
        pages_.push_back(std::move(fresh));
        return true;
    }

    /// What the first row of boxes takes.
    double firstHeight() const {
        const auto& placed =
            (pages_.front().placed.empty() ? pages_.back() : pages_.front()).placed;
        return placed.empty() ? 0 : placed.front().first.height();
    }

    void paint(Sheet& sheet) const {
        for (const Page& page : pages_) {
            if (&page != &pages_.front()) {
                sheet.breakPage();
            }
            for (const auto& [figure, at] : page.placed) {
                figure.paint(sheet, at);
            }
            sheet.moveTo(std::ranges::max(page.depths));
        }
    }

private:
    struct Page {
        std::array<double, 6> depths{};
        std::vector<std::pair<BoxFigure, QPointF>> placed;
    };

    bool addTo(Page& page, const block::Box& box, double snug) const {
        const auto depthsOf = [&](Span span) {
            return std::span(page.depths).subspan(span.first, span.sixths);
        };
        auto offers = spans;
        std::ranges::stable_sort(offers, {},
                                 [&](Span span) { return std::ranges::max(depthsOf(span)); });
        for (const Span span : offers) {
            const double width = widthOf(sheet_, span.sixths);
            const double y = std::ranges::max(depthsOf(span));
            if (width < snug && span.sixths < 6) {
                continue;
            }
            if (BoxFigure figure(sheet_, box, width);
                y + figure.height() <= Sheet::top + sheet_.pageRoom()) {
                std::ranges::fill(depthsOf(span), y + figure.height() + gutter);
                page.placed.emplace_back(
                    std::move(figure),
                    QPointF(span.first == 0 ? 0 : widthOf(sheet_, span.first) + gutter, y));
                return true;
            }
        }
        return false;
    }

    const Sheet& sheet_;
    std::vector<Page> pages_;
};

} // namespace

double roomToStart(const Sheet& sheet, const block::Boxes& group) {
    Packer packer(sheet);
    return !group.boxes.empty() && packer.add(group.boxes.front(), group.layout)
               ? packer.firstHeight()
               : sheet.pageRoom() / 5;
}

void paintBoxes(Sheet& sheet, const block::Boxes& group) {
    sheet.skip(3);
    std::optional<Packer> packer(std::in_place, sheet);
    for (const block::Box& box : group.boxes) {
        if (!packer->add(box, group.layout)) {
            packer->paint(sheet);
            BoxFigure(sheet, box, sheet.width()).flow(sheet);
            packer.emplace(sheet);
        }
    }
    packer->paint(sheet);
}

} // namespace adjutant::ui
