#include "ui/board/line_painter.h"

#include "ui/board/army_board.h"
#include "ui/widgets/painting.h"
#include "ui/widgets/qt_text.h"

#include <QPainter>

#include <numeric>

namespace adjutant::ui {

namespace {

using Heads = BoardLine::Heads;

/// The tick stands in the margin, so that it moves no name.
QString painted(const BoardLine& line) {
    QString text = QString(line.text).remove("✓ ");
    return line.isHeading() ? text.replace(" Division ·", " Div. ·") : text;
}

/// "SF" for "Saved fire".
QString initialsOf(const Chip& marker) {
    QString initials;
    for (const QString& word : qs(marker.text).split(' ', Qt::SkipEmptyParts)) {
        initials += word.left(word.front().isHighSurrogate() ? 2 : 1).toUpper();
    }
    return initials.left(2);
}

bool hasMoraleChip(const BoardLine& line) {
    return line.unit && !line.unit->morale.text.empty();
}

} // namespace

LinePainter::LinePainter(ArmyBoard* board) : QStyledItemDelegate(board), board_(*board) {}

int LinePainter::marginWidth() const {
    return em(&board_) * 3 / 4;
}

QFont LinePainter::smallFont() const {
    return scaled(board_.font(), text_size::small * text_size::small);
}

/// The columns leave a name nearly half of the row, so a long name of a stat is cut short.
int LinePainter::figureWidth(const std::string& name) const {
    const QFontMetrics metrics(smallFont());
    const auto wanted = [&](const std::string& title) {
        return std::max(metrics.horizontalAdvance(qs(title)) + space::gap, em(&board_) * 2);
    };
    const Strings& names = board_.lines().figures();
    const int room = board_.viewport()->width() * 58 / 100;
    return std::transform_reduce(names.begin(), names.end(), 0, std::plus(), wanted) <= room
               ? wanted(name)
               : std::min(wanted(name), room / static_cast<int>(names.size()));
}

bool LinePainter::hasFigures(const BoardLine& line) const {
    return line.namesFigures || (!board_.lines().figures().empty() && line.unit && !line.isDue);
}

int LinePainter::widthAtRight(const BoardLine& line) const {
    if (hasFigures(line)) {
        const Strings& figures = board_.lines().figures();
        return std::transform_reduce(figures.begin(), figures.end(), 0, std::plus(),
                                     [this](const std::string& name) { return figureWidth(name); });
    }
    const QFontMetrics metrics(line.isHeading() ? smallFont() : board_.font());
    return metrics.horizontalAdvance(line.tail) + space::tight +
           (hasMoraleChip(line) ? em(&board_) + 2 : 0);
}

std::optional<std::string> LinePainter::figureAt(const BoardLine& line, int fromRight) const {
    fromRight -= space::tight;
    if (!line.unit || line.isDue || line.unit->isLeader || fromRight > widthAtRight(line)) {
        return std::nullopt;
    }
    const Strings& figures = board_.lines().figures();
    std::string stat;
    for (auto name = figures.rbegin(); name != figures.rend() && (stat.empty() || fromRight > 0);
         ++name) {
        stat = *name;
        fromRight -= figureWidth(stat);
    }
    return stat;
}

void LinePainter::paint(QPainter* painter, const QStyleOptionViewItem& option,
                        const QModelIndex& index) const {
    const BoardLine& line = board_.lines().lineAt(index);
    const Colours colours = coloursFor(option.palette);
    painter->save();
    painter->setFont(option.font);
    paintGround(*painter, option.rect, line);
    if (board_.hasFocus() && index == board_.currentIndex()) {
        painter->setPen(QPen(colours.accent, 1, Qt::DotLine));
        painter->drawRect(option.rect.adjusted(1, 1, -2, -2));
    }
    if (line.headsSide) {
        paintSide(*painter, option.rect, line);
        painter->restore();
        return;
    }

    const QRect margin(option.rect.left() + 1, option.rect.top(), marginWidth(),
                       option.rect.height());
    if (!line.members.empty()) {
        drawArrow(*painter, margin, line.isFolded ? Qt::RightArrow : Qt::DownArrow, colours.quiet);
    } else if (line.unit && line.unit->acted) {
        drawTick(*painter,
                 QRectF(margin).adjusted(3, margin.height() * 0.33, -3, margin.height() * -0.33),
                 colours.accent);
    }
    QRect area = option.rect.adjusted(marginWidth() + 1, 0, -space::tight, 0);
    hasFigures(line) ? paintFigures(*painter, area, line) : paintTail(*painter, area, line);
    area.setWidth(area.width() - widthAtRight(line));

    QFont font = line.namesFigures
                     ? smallFont()
                     : scaled(option.font, line.isHeading() ? text_size::small : text_size::body,
                              line.isHeading() && line.heads != Heads::Latecomers);
    font.setStrikeOut(line.unit && line.unit->lost);
    const QString name = painted(line);
    if (line.unit && !line.unit->lost && !line.unit->markers.empty()) {
        area.setWidth(area.width() -
                      paintMarkers(*painter, area, line.unit->markers,
                                   area.width() - QFontMetrics(font).horizontalAdvance(name)));
    }
    const bool isQuiet =
        line.isDue || line.namesFigures || (line.unit && (line.unit->acted || line.unit->lost));
    painter->setPen(isQuiet ? colours.quiet
                            : option.palette.color(QPalette::Active, QPalette::Text));
    painter->setFont(font);
    drawFitted(*painter, area, name);
    painter->restore();
}

void LinePainter::paintGround(QPainter& painter, const QRect& row, const BoardLine& line) const {
    const Colours colours = coloursFor(board_.palette());
    const auto holdsOneOf = [&](const UnitIds& picked) {
        return std::ranges::any_of(picked, [&](UnitId id) {
            return (line.unit && line.unit->id == id) ||
                   (line.isFolded && std::ranges::count(line.members, id) > 0);
        });
    };
    if (line.heads == Heads::Corps || line.heads == Heads::Division) {
        painter.fillRect(row, line.heads == Heads::Corps
                                  ? colours.heading
                                  : board_.palette().color(QPalette::AlternateBase));
    }
    painter.fillRect(QRect(row.topRight(), row.bottomRight()), colours.rule);
    if (holdsOneOf(board_.picked().actors)) {
        drawPicked(painter, row, board_.palette(), PickedAs::Actor);
    } else if (holdsOneOf(board_.picked().targets)) {
        drawPicked(painter, row, board_.palette(), PickedAs::Target);
    }
}

void LinePainter::paintSide(QPainter& painter, const QRect& row, const BoardLine& line) const {
    drawSideHeading(painter, row, line.text, line.tail,
                    tintOfSide(board_.colours(), line.text.toStdString()));
}

/// In words where the name leaves room, and else by their initials.
int LinePainter::paintMarkers(QPainter& painter, const QRect& area,
                              const std::vector<Chip>& markers, int spare) const {

    painter.setFont(smallFont());
    const auto widthOf = [&](const QString& text) {
        return painter.fontMetrics().horizontalAdvance(text) + space::gap;
    };
    const bool inWords = std::transform_reduce(markers.begin(), markers.end(), 0, std::plus(),
                                               [&](const Chip& marker) {
                                                   return widthOf(qs(marker.text)) + 2;
                                               }) <= spare;
    const int height = em(&board_);
    int used = 0;
    for (const Chip& marker : markers) {
        // The last that finds room stands for the rest too.
        const bool isLast = !inWords && &marker != &markers.back() &&
                            used + 3 * height > std::max(spare, area.width() * 2 / 5);
        const QString text = inWords ? qs(marker.text) : initialsOf(marker) + (isLast ? "+" : "");
        const Tint tint = tintFor(board_.palette(), marker.marker);
        used += widthOf(text);
        drawChip(painter,
                 {area.right() + 1 - used, area.top() + (area.height() - height) / 2, widthOf(text),
                  height},
                 text, tint, coloursFor(board_.palette()).line);
        used += 2;
        if (isLast) {
            break;
        }
    }
    return used;
}

void LinePainter::paintFigures(QPainter& painter, QRect area, const BoardLine& line) const {
    const Strings& names = board_.lines().figures();
    painter.setFont(line.unit ? board_.font() : smallFont());
    painter.setPen(line.unit ? board_.palette().color(QPalette::Active, QPalette::Text)
                             : coloursFor(board_.palette()).quiet);
    for (auto name = names.rbegin(); name != names.rend() && !(line.unit && line.unit->lost);
         ++name) {
        std::string text = *name;
        if (line.unit) {
            const auto figure = std::ranges::find(line.unit->figures, *name,
                                                  &std::pair<std::string, std::string>::first);
            text = figure == line.unit->figures.end() ? "" : figure->second;
        }
        const int width = figureWidth(*name);
        painter.drawText(
            area, Qt::AlignRight | Qt::AlignVCenter,
            painter.fontMetrics().elidedText(qs(text), Qt::ElideRight, width - space::tight));
        area.setRight(area.right() - width);
    }
}

void LinePainter::paintTail(QPainter& painter, const QRect& area, const BoardLine& line) const {
    const Colours colours = coloursFor(board_.palette());
    painter.setFont(line.isHeading() ? smallFont() : board_.font());
    painter.setPen(line.isDue || line.isHeading()
                       ? colours.quiet
                       : board_.palette().color(QPalette::Active, QPalette::Text));
    painter.drawText(area, Qt::AlignRight | Qt::AlignVCenter, line.tail);
    if (hasMoraleChip(line)) {
        const int side = em(&board_);
        painter.setFont(scaled(smallFont(), text_size::body, true));
        drawChip(painter,
                 {area.right() - widthAtRight(line) + 3, area.top() + (area.height() - side) / 2,
                  side, side},
                 qs(line.unit->morale.text).left(1),
                 tintFor(board_.palette(), line.unit->morale.marker), colours.quiet);
    }
}

} // namespace adjutant::ui
