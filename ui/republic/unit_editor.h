#pragma once

#include "ui/game/game_document.h"

#include <QStyledItemDelegate>

namespace adjutant::ui {

enum class UnitColumn { Name, Morale, Bases, Panic };
inline constexpr int unitIdRole = Qt::UserRole;

/// Edits a cell of the units tree. The change goes to the game as an entry, and the tree follows
/// that.
class UnitEditor : public QStyledItemDelegate {
public:
    UnitEditor(GameDocument& document, QObject* parent)
        : QStyledItemDelegate(parent), document_(document) {}

    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem& option,
                          const QModelIndex& index) const override;

    void setEditorData(QWidget* /*editor*/, const QModelIndex& /*index*/) const override {}

    void setModelData(QWidget* editor, QAbstractItemModel* model,
                      const QModelIndex& index) const override;
    void updateEditorGeometry(QWidget* editor, const QStyleOptionViewItem& option,
                              const QModelIndex& index) const override;

private:
    GameDocument& document_;
};

} // namespace adjutant::ui
