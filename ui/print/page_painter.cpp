#include "ui/print/page_painter.h"

#include "ui/print/figures.h"
#include "ui/print/sheet.h"
#include "ui/print/table_figure.h"

#include <QPageLayout>
#include <QPagedPaintDevice>

#include <algorithm>
#include <span>

namespace adjutant::ui {
namespace {

class BlockPainter {
public:
    explicit BlockPainter(Sheet& sheet) : sheet_(sheet) {}

    /// `following` is the room that what comes next needs, so that no heading ends a page.
    void paint(const block::Heading& heading, double following) {
        constexpr std::array styles{Type::Title, Type::Heading, Type::Subheading};
        const TextBox text = sheet_.set(heading.text, styles.at(heading.level - 1), sheet_.width());
        if (heading.onNewPage) {
            sheet_.setReaders(heading.readers);
            sheet_.breakPage();
        }
        sheet_.skip(heading.level == 3 ? 8 : 11);
        sheet_.makeRoom(text.height() + following + 8);
        sheet_.write(text, 0);
        if (heading.level == 2) {
            sheet_.rule();
        }
        sheet_.skip(2);
    }

    void operator()(const block::Heading& /*heading*/) {}

    void operator()(const block::Paragraph& paragraph) {
        sheet_.skip(2);
        sheet_.write(sheet_.set(paragraph.words, paragraph.quiet ? Type::SmallSlanted : Type::Body,
                                sheet_.width()),
                     0);
    }

    void operator()(const block::Item& item) {
        constexpr double margin = 98;
        const TextBox label = sheet_.set(item.label, Type::SmallBold, margin - 6);
        const TextBox text =
            sheet_.set(item.words, item.note ? Type::Slanted : Type::Body, sheet_.width() - margin);
        sheet_.skip(2.5);
        sheet_.makeRoom(std::max(label.height(),
                                 std::min(text.height(), sheet_.pageRoom() / (item.note ? 2 : 8))));
        const double top = sheet_.y();
        const int page = sheet_.page();
        if (item.note) {
            sheet_.painter().fillRect(QRectF(-3, top - 1.5, sheet_.width() + 6,
                                             std::min(text.height(), sheet_.roomLeft()) + 2),
                                      QColor(232, 232, 232));
        }
        sheet_.draw(label, {0, top + 1.3});
        sheet_.write(text, margin);
        if (sheet_.page() == page) {
            sheet_.moveTo(std::max(sheet_.y(), top + label.height()));
        }
    }

    void operator()(const block::LogEntry& entry) {
        const auto [sentence, reasons] = set(entry);
        const TextBox number =
            sheet_.set({{std::to_string(entry.number) + ".", false, entry.standIn}}, Type::Body,
                       sheet_.width());
        sheet_.skip(2);
        sheet_.makeRoom(sentence.height() + reasons.height());
        sheet_.draw(number, {std::max(0.0, indent - 5 - number.width()), sheet_.y()});
        sheet_.write(sentence, indent);
        sheet_.write(reasons, indent);
    }

    void operator()(const block::Table& table) {
        TableFigure(sheet_, table, sheet_.width()).flow(sheet_);
    }

    void operator()(const block::Boxes& group) { paintBoxes(sheet_, group); }

    void operator()(const block::Graph& graph) { paintGraph(sheet_, graph); }

    void operator()(const block::Code& code) { paintCode(sheet_, code); }

    /// What must share a page with the heading that stands before `blocks[next]`.
    double roomFor(const Blocks& blocks, std::size_t next) {
        if (next == blocks.size()) {
            return 0;
        }
        const Block& part = blocks[next];
        if (const auto* entry = std::get_if<block::LogEntry>(&part)) {
            const auto [sentence, reasons] = set(*entry);
            return sentence.height() + reasons.height();
        }
        if (const auto* table = std::get_if<block::Table>(&part)) {
            return TableFigure(sheet_, *table, sheet_.width()).roomToStart();
        }
        if (const auto* group = std::get_if<block::Boxes>(&part)) {
            return roomToStart(sheet_, *group);
        }
        if (std::holds_alternative<block::Paragraph>(part) ||
            std::holds_alternative<block::Heading>(part)) {
            return 25 + roomFor(blocks, next + 1);
        }
        return std::holds_alternative<block::Graph>(part) ? 175 : 50;
    }

private:
    static constexpr double indent = 36;

    std::pair<TextBox, TextBox> set(const block::LogEntry& entry) const {
        const Type type = entry.struck ? Type::Struck : (entry.note ? Type::Slanted : Type::Body);
        return {sheet_.set({{entry.sentence},
                            {.text = entry.footnote.empty() ? "" : "  [" + entry.footnote + "]",
                             .aside = true}},
                           type, sheet_.width() - indent),
                sheet_.set(entry.reasons, Type::Small, sheet_.width() - indent)};
    }

    Sheet& sheet_;
};

constexpr double pointsInAnInch = 72;

Failure pagesRefused() {
    return fail(Cause::Io, "the printer or file did not take the pages");
}

PageTarget enlarged(PageTarget target, double zoom) {
    return {target.size / zoom, [turn = std::move(target.turn), zoom,
                                 usual = std::optional<QTransform>()](QPainter& painter) mutable {
                if (!turn(painter)) {
                    return false;
                }
                usual = usual.value_or(painter.transform());
                painter.setTransform(QTransform::fromScale(zoom, zoom) * *usual);
                return true;
            }};
}

bool tablesFit(const Sheet& sheet, const Document& document) {
    for (const Block& part : document.blocks) {
        const auto* group = std::get_if<block::Boxes>(&part);
        for (const block::Box& box :
             group == nullptr ? std::span<const block::Box>() : group->boxes) {
            if (std::ranges::any_of(box.parts, [&](const auto& piece) {
                    const auto* table = std::get_if<block::Table>(&piece);
                    return table != nullptr &&
                           TableFigure::snugWidth(sheet, *table) > sheet.width();
                })) {
                return false;
            }
        }
    }
    return true;
}

/// Returns the number of pages, which is one too many if it stopped for `mostPages`.
Result<int> paintAsItIs(Sheet& sheet, const Document& document, const Progress& progress,
                        std::optional<int> mostPages) {
    const auto& blocks = document.blocks;
    BlockPainter painter(sheet);
    for (std::size_t i = 0; i < blocks.size() && sheet.isSound(); ++i) {
        if (progress && !progress(i, blocks.size())) {
            return fail(Cause::Cancelled, "cancelled");
        }
        if (mostPages && sheet.page() > *mostPages) {
            break;
        }
        if (const auto* heading = std::get_if<block::Heading>(&blocks[i])) {
            painter.paint(*heading, heading->level == 1 ? 0 : painter.roomFor(blocks, i + 1));
        }
        std::visit(painter, blocks[i]);
    }
    if (!sheet.isSound()) {
        return pagesRefused();
    }
    return sheet.page();
}

double largestZoom(QSizeF size, const Document& document) {
    constexpr int mostPages = 4;
    constexpr std::array zooms{1.0, 1.12, 1.25, 1.4, 1.55, 1.7};
    double largest = 1;
    int pages = mostPages;
    for (const double zoom : zooms) {
        QPicture scrap;
        Sheet sheet(
            {size / zoom,
             [&](QPainter& painter) { return painter.isActive() || painter.begin(&scrap); }},
            document.title, "");
        const int needed = paintAsItIs(sheet, document, {}, pages).value_or(pages + 1);
        if (needed > pages || !tablesFit(sheet, document)) {
            break;
        }
        pages = zoom == zooms.front() ? needed : pages;
        largest = zoom;
    }
    return largest;
}

Result<bool> paintOn(PageTarget target, const Document& document, const Progress& progress,
                     std::optional<int> mostPages) {
    const auto* first =
        document.blocks.empty() ? nullptr : std::get_if<block::Heading>(&document.blocks.front());
    const double zoom = document.fillsPages ? largestZoom(target.size, document) : 1;
    Sheet sheet(enlarged(std::move(target), zoom), document.title,
                first != nullptr && first->onNewPage ? first->readers : document.readers);
    return paintAsItIs(sheet, document, progress, mostPages).map([&](int pages) {
        return pages <= mostPages.value_or(pages);
    });
}

} // namespace

Result<bool> paintDocument(QPagedPaintDevice& device, const Document& document,
                           const Progress& progress, std::optional<int> mostPages) {
    const QSizeF dots(device.logicalDpiX() / pointsInAnInch, device.logicalDpiY() / pointsInAnInch);
    const auto turn = [&](QPainter& painter) {
        if (painter.isActive()) {
            return device.newPage();
        }
        const bool begun = painter.begin(&device);
        if (begun) {
            painter.scale(dots.width(), dots.height());
        }
        return begun;
    };
    return paintOn({{device.width() / dots.width(), device.height() / dots.height()}, turn},
                   document, progress, mostPages);
}

Result<Pages> recordPages(const QPageLayout& layout, const Document& document,
                          const Progress& progress) {
    Pages pages;
    const auto turn = [&](QPainter& painter) {
        return (!painter.isActive() || painter.end()) && painter.begin(&pages.emplace_back());
    };
    ADJ_CHECK(paintOn({layout.paintRect(QPageLayout::Point).size(), turn}, document, progress, {}));
    return pages;
}

Result<> replayPages(QPagedPaintDevice& device, const Pages& pages, const std::vector<int>& order,
                     const Progress& progress) {
    QPainter painter;
    for (std::size_t i = 0; i < order.size(); ++i) {
        if (!progress(i, order.size())) {
            return fail(Cause::Cancelled, "cancelled");
        }
        if (i == 0 ? !painter.begin(&device) : !device.newPage()) {
            return pagesRefused();
        }
        // A picture scales itself from its own resolution to the device's.
        const QPicture& page = pages.at(order[i] - 1);
        painter.setTransform(QTransform::fromScale(page.logicalDpiX() / pointsInAnInch,
                                                   page.logicalDpiY() / pointsInAnInch));
        painter.drawPicture(0, 0, page);
    }
    return painter.end() ? Result<>() : pagesRefused();
}

} // namespace adjutant::ui
