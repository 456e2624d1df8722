#pragma once

#include "core/rules/eia/play/board.h"
#include "ui/game/panel.h"

#include <QTreeWidget>

namespace adjutant::ui {

/// Powers, and under each its leaders with their corps and fleets; then the kept armies.
class ForcesBoard : public QTreeWidget {
    Q_OBJECT

public:
    ForcesBoard();

    /// With `letters`, only the units whose name or power has them.
    void present(const eia::Charts& charts, const eia::Board& board, const QString& letters);
    void setPicked(const Picked& picked);
    /// Opens the unit's strength again, with what was mistyped.
    void retype(UnitId unit, const QString& text);
    /// The unit whose name, alone or after its power, fits the letters best. May be null.
    QTreeWidgetItem* bestFit(const QString& letters) const;
    QSize minimumSizeHint() const override;

Q_SIGNALS:
    /// With Shift it is an `ally` of those last picked.
    void unitClicked(adjutant::UnitId unit, bool ally);
    void strengthTyped(adjutant::UnitId unit, const QString& text);
    /// `leader` is 0 for a power's own row.
    void dragged(adjutant::UnitId unit, adjutant::UnitId leader);
    /// `unit` is 0 for a power's own row.
    void cardAsked(const QString& power, adjutant::UnitId unit);
    void menuAsked(const QString& power, adjutant::UnitId unit, const QPoint& global);

protected:
    void drawRow(QPainter* painter, const QStyleOptionViewItem& option,
                 const QModelIndex& index) const override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void changeEvent(QEvent* event) override;
    void commitData(QWidget* editor) override;

private:
    enum class Row { Power, Heading, Leader, Unit, Army };

    void addPower(const eia::Charts& charts, const eia::Board& board, const eia::Award& power,
                  const QString& letters);
    QTreeWidgetItem* addRow(Row row, const std::string& power, UnitId unit, const std::string& name,
                            const std::string& strength);
    bool isOnStrength(const QTreeWidgetItem* item, QPoint at) const;
    void dress();
    void change(QTreeWidgetItem* item, bool inPlace);

    Strings sides_;
    Picked picked_;
    /// The unit under the button that is down.
    UnitId pressed_{};
    QPoint pressedAt_;
    bool dragging_ = false;
    UnitId editing_{};
};

} // namespace adjutant::ui
