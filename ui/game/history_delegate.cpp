#include "ui/game/history_delegate.h"

#include "ui/game/history_model.h"
#include "ui/widgets/theme.h"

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
    const bool selected = (option.state & QStyle::State_Selected) != 0;
    const auto ink = [&](const QColor& colour) {
        if (painter != nullptr) {
            painter->setPen(selected ? option.palette.color(QPalette::Text) : colour);
        }
    };
    const QVariant number = index.data(HistoryModel::NumberRole);
    const bool isPhase = !index.parent().isValid();
    const bool flagged = index.data(HistoryModel::FlaggedRole).toBool();
    QFont font = option.font;
    font.setBold(isPhase);
    font.setStrikeOut(index.data(HistoryModel::StruckRole).toBool());
    area.adjust(rowMargin, rowMargin, -rowMargin, 0);
    ink(isPhase || (number.isValid() && !font.strikeOut()) ? option.palette.color(QPalette::Text)
                                                           : colours.quiet);
    const QString text = index.data().toString();
    int height =
        setText(painter, number.isValid() ? number.toString() + ". " + text : text, font, area);
    QFont small = option.font;
    small.setPointSizeF(QFontInfo(small).pointSizeF() * 0.92);
    small.setBold(flagged);
    ink(flagged ? colours.warning : colours.quiet);
    height +=
        setText(painter, (flagged ? "⚑ " : "") + index.data(HistoryModel::FootnoteRole).toString(),
                small, area.translated(0, height));
    return height + 2 * rowMargin;
}

HistoryDelegate::HistoryDelegate(QTreeView* tree) : QStyledItemDelegate(tree), tree_(tree) {}

void HistoryDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option,
                            const QModelIndex& index) const {
    const Colours colours = coloursFor(option.palette);
    painter->save();
    if ((option.state & QStyle::State_Selected) != 0) {
        painter->fillRect(option.rect, colours.tint);
    } else if (!index.parent().isValid()) {
        painter->fillRect(option.rect, colours.heading);
    }
    setRow(painter, option, index, option.rect);
    painter->restore();
}

QSize HistoryDelegate::sizeHint(const QStyleOptionViewItem& option,
                                const QModelIndex& index) const {
    int width = tree_->viewport()->width();
    for (QModelIndex level = index; level.isValid(); level = level.parent()) {
        width -= tree_->indentation();
    }
    return {width, setRow(nullptr, option, index, {0, 0, width, 0})};
}

} // namespace adjutant::ui
