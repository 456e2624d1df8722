#pragma once

#include <QCache>
#include <QStyledItemDelegate>
#include <QTextLayout>

class QTreeView;

namespace adjutant::ui {

/// Paints the rows of a HistoryModel, wrapped to the width of the tree.
class HistoryDelegate : public QStyledItemDelegate {
public:
    HistoryDelegate(QTreeView* tree, std::function<QColor(const QString&)> colourOfSide);
    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override;
    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;

private:
    /// Each returns the height that it takes, and paints if there is a painter.
    int setText(QPainter* painter, QString text, const QFont& font, const QRect& area) const;
    int setRow(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index,
               QRect area) const;

    QTreeView* tree_;
    std::function<QColor(const QString&)> colourOfSide_;
    /// By font, width and text. Each new entry moves every row, and shaping text is most of a
    /// repaint.
    mutable QCache<QString, QTextLayout> layouts_{400};
};

} // namespace adjutant::ui
