#pragma once

#include "core/rules/eia/play/board.h"
#include "core/view/side_colour.h"
#include "ui/game/panel.h"
#include "ui/widgets/painting.h"

#include <QSet>
#include <QTreeWidget>

#include <functional>

namespace adjutant::ui {

/// Powers, and under each its leaders with their corps and fleets; then the kept armies.
class ForcesBoard : public QTreeWidget {
    Q_OBJECT

public:
    ForcesBoard();

    /// Whether more than the unit's name may show.
    using IsKnown = std::function<bool(UnitId)>;

    /// With `letters`, only the units whose name or power has them.
    void present(const eia::Charts& charts, const eia::Board& board, const QString& letters,
                 const SideColours& colours, const IsKnown& isKnown);
    void setPicked(const Picked& picked);

    /// The unit whose name, alone or after its power, fits the letters best. May be null.
    QTreeWidgetItem* bestFit(const QString& letters) const;
    QSize minimumSizeHint() const override;

Q_SIGNALS:
    /// With Shift it is an `ally` of those last picked.
    void unitClicked(adjutant::UnitId unit, bool ally);
    /// For a unit's strength, or with 0 a power's points.
    void changeAsked(const QString& power, adjutant::UnitId unit, const QPoint& global);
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

private:
    enum class Row { Power, Heading, Leader, Unit, Army };

    void addPower(const eia::Charts& charts, const eia::Board& board, const eia::Award& power,
                  const QString& letters, const IsKnown& isKnown);
    QTreeWidgetItem* addRow(Row row, const std::string& power, UnitId unit, const std::string& name,
                            const std::string& strength);
    bool isOnStrength(const QTreeWidgetItem* item, QPoint at) const;
    bool isOnArrow(const QTreeWidgetItem* item, QPoint at) const;
    static Row rowOf(const QTreeWidgetItem* item);
    std::optional<PickedAs> partOf(const QTreeWidgetItem* item) const;
    /// Whether its power is.
    bool isFolded(const QTreeWidgetItem* item) const;
    void toggle(const QTreeWidgetItem* power);
    QRect drawStrength(QPainter& painter, QRect area, const QTreeWidgetItem* item) const;
    void dress();
    void change(QTreeWidgetItem* item, bool inPlace);

    SideColours colours_;
    Picked picked_;
    QSet<QString> folded_;
    bool isSearched_ = false;
    /// The unit under the button that is down.
    UnitId pressed_{};
    QPoint pressedAt_;
    bool dragging_ = false;
};

} // namespace adjutant::ui
