#pragma once

#include "core/rules/eia/play/board.h"
#include "ui/game/panel.h"

#include <QTreeWidget>

namespace adjutant::ui {

/// Powers, and under each its leaders with their corps and fleets; then the kept armies. Units go
/// by UnitSummary::id.
class ForcesBoard : public QTreeWidget {
    Q_OBJECT

public:
    ForcesBoard();

    /// With `letters`, only the units whose name or power has them.
    void present(const eia::Charts& charts, const eia::Board& board, const QString& letters);
    void setPicked(const Picked& picked);
    /// Opens the unit's strength again, with what was mistyped.
    void retype(int unit, const QString& text);
    /// The unit whose name, alone or after its power, fits the letters best. May be null.
    QTreeWidgetItem* bestFit(const QString& letters) const;
    QSize minimumSizeHint() const override;

Q_SIGNALS:
    /// With Shift it is an `ally` of those last picked.
    void unitClicked(int unit, bool ally);
    void strengthTyped(int unit, const QString& text);
    /// `leader` is 0 for a power's own row.
    void dragged(int unit, int leader);
    /// `unit` is 0 for a power's own row.
    void cardAsked(const QString& power, int unit);
    void menuAsked(const QString& power, int unit, const QPoint& global);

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
    QTreeWidgetItem* addRow(Row row, const std::string& power, int unit, const std::string& name,
                            const std::string& strength);
    bool isOnStrength(const QTreeWidgetItem* item, QPoint at) const;
    void dress();
    void change(QTreeWidgetItem* item, bool inPlace);

    Strings sides_;
    Picked picked_;
    /// The unit under the button that is down.
    int pressed_ = 0;
    QPoint pressedAt_;
    bool dragging_ = false;
    int editing_ = 0;
};

} // namespace adjutant::ui
