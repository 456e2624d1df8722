#include "ui/window/history/history_delegate.h"

#include "ui/widgets/painting.h"
#include "ui/widgets/qt_text.h"
#include "ui/widgets/theme.h"
#include "ui/window/history/history_model.h"

#include <QPainter>
#include <QTreeView>

namespace adjutant::ui {
namespace {

constexpr int rowMargin = 3;

QTextLayout* layOut(const QString& text, const QFont& font, int width) {
    auto* layout = new QTextLayout(text, font);
    QTextOption wrapping;
    wrapping.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    layout->setTextOption(wrapping);
    layout->setCacheEnabled(true);
    layout->beginLayout();
    double height = 0;
    for (QTextLine line = layout->createLine(); line.isValid(); line = layout->createLine()) {
        line.setLineWidth(width);
        line.setPosition({0, height});
        height += line.height();
    }
    layout->endLayout();
    return layout;
}

} // namespace

int HistoryDelegate::setText(QPainter* painter, QString text, const QFont& font,
                             const QRect& area) const {
    if (text.isEmpty()) {
        return 0;
    }
    text.replace('\n', QChar::LineSeparator);
    const QString key = font.key() + ' ' + QString::number(area.width()) + ' ' + text;
    if (!layouts_.contains(key)) {
        layouts_.insert(key, layOut(text, font, area.width()));
    }
    const QTextLayout& layout = *layouts_[key];
    if (painter != nullptr) {
        layout.draw(painter, area.topLeft());
    }
    return qCeil(layout.boundingRect().height());
}

int HistoryDelegate::setRow(QPainter* painter, const QStyleOptionViewItem& option,
                            const QModelIndex& index, QRect area) const {
    const Colours colours = coloursFor(option.palette);
    const QColor text = option.palette.color(QPalette::Active, QPalette::Text);
    const bool isPhase = !index.parent().isValid();
    const bool isCard = !isPhase && !index.parent().parent().isValid();
    const auto shown = [&](int role) { return index.data(role).toString(); };
    QFont plain = option.font;
    plain.setStrikeOut(index.data(HistoryModel::StruckRole).toBool());
    QFont bold = plain;
    bold.setBold(true);
    const QFont small = scaled(option.font, text_size::small);
    const int em = option.fontMetrics.height();
    area.adjust(isPhase || isCard ? 3 * rowMargin : 5 * rowMargin, rowMargin, -rowMargin, 0);
    int height = 0;
    const auto add = [&](const QString& words, const QFont& font, const QColor& ink) {
        if (painter != nullptr) {
            painter->setPen(ink);
        }
        height += setText(painter, words, font, area.translated(0, height));
    };
    if (isPhase) {
        const bool isOpen = tree_->isExpanded(index);
        const int count = index.data(HistoryModel::CountRole).toInt();
        if (painter != nullptr && count > 0) {
            painter->setFont(small);
            painter->setPen(colours.quiet);
            drawArrow(*painter, {area.left() - rowMargin, area.top(), em * 3 / 4, em},
                      isOpen ? Qt::DownArrow : Qt::RightArrow, colours.quiet);
            painter->drawText(area, Qt::AlignRight | Qt::AlignTop,
                              isOpen ? QString() : QString::number(count));
        }
        area.adjust(em * 3 / 4, 0, -em * 3 / 2, 0);
        add(shown(Qt::DisplayRole).section('\n', 0, 0), scaled(plain, text_size::small, true),
            text);
        add(shown(Qt::DisplayRole).section('\n', 1), small, colours.quiet);
        return height + 2 * rowMargin;
    }
    if (!isCard) {
        const bool isReason = index.data(HistoryModel::ReasonRole).toBool();
        // An entry that no longer stands says so, and its working is of no more use.
        if (isReason && plain.strikeOut()) {
            return 0;
        }
        if (isReason && painter != nullptr) {
            painter->setPen(colours.quiet);
            setText(painter, QStringLiteral("•"), option.font, area);
        }
        area.adjust(isReason ? em * 2 / 3 : 0, 0, 0, 0);
        add(shown(Qt::DisplayRole), option.font,
            isReason || plain.strikeOut() ? colours.quiet : text);
        return height + rowMargin;
    }
    if (const QString dice = shown(HistoryModel::DiceRole); !dice.isEmpty()) {
        const QFontMetrics metrics(bold);
        const QSize size(metrics.horizontalAdvance(dice) + metrics.height() * 2 / 3,
                         metrics.height() + 2);
        area.setRight(area.right() - size.width() - rowMargin);
        if (painter != nullptr) {
            painter->setFont(bold);
            drawChip(*painter, {QPoint(area.right() + rowMargin, area.top()), size}, dice,
                     tintFor(option.palette, Harm{}), colours.quiet);
        }
    }
    const QString result = shown(HistoryModel::ResultRole);
    const bool flagged = index.data(HistoryModel::FlaggedRole).toBool();
    add(shown(Qt::DisplayRole), result.isEmpty() ? plain : bold,
        plain.strikeOut() ? colours.quiet : text);
    add(result, plain, colours.quiet);
    add((flagged ? "⚑ " : "") + shown(HistoryModel::FootnoteRole), small,
        flagged ? colours.warning : colours.quiet);
    return height + 3 * rowMargin;
}

HistoryDelegate::HistoryDelegate(QTreeView* tree,
                                 std::function<QColor(const QString&)> colourOfSide)
    : QStyledItemDelegate(tree), tree_(tree), colourOfSide_(std::move(colourOfSide)) {}

void HistoryDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option,
                            const QModelIndex& index) const {
    const Colours colours = coloursFor(option.palette);
    painter->save();
    if ((option.state & QStyle::State_Selected) != 0) {
        painter->fillRect(option.rect, colours.tint);
    } else if (!index.parent().isValid()) {
        painter->fillRect(option.rect, colours.heading);
    }
    if (const QVariant side = index.data(HistoryModel::SideRole); side.isValid()) {
        painter->fillRect(QRect(option.rect.topLeft(), QSize(rowMargin + 1, option.rect.height())),
                          colourOfSide_(side.toString()));
        painter->fillRect(QRect(option.rect.topLeft(), QSize(option.rect.width(), 1)),
                          colours.heading);
    }
    setRow(painter, option, index, option.rect);
    painter->restore();
}

QSize HistoryDelegate::sizeHint(const QStyleOptionViewItem& option,
                                const QModelIndex& index) const {
    const int width = tree_->viewport()->width();
    return {width, setRow(nullptr, option, index, {0, 0, width, 0})};
}

} // namespace adjutant::ui
