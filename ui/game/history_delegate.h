#pragma once

#include <QStyledItemDelegate>

class QTreeView;

namespace adjutant::ui {

/// Paints the rows of a HistoryModel, wrapped to the width of the tree.
class HistoryDelegate : public QStyledItemDelegate {
public:
    explicit HistoryDelegate(QTreeView* tree);
    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override;
    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;

private:
    QTreeView* tree_;
};

} // namespace adjutant::ui
