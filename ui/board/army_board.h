#pragma once

#include "core/view/side_colour.h"
#include "ui/board/board_model.h"
#include "ui/board/picked.h"

#include <QTableView>

namespace adjutant::ui {

class LinePainter;

/// All sides at once, by formation, which fold.
class ArmyBoard : public QTableView {
    Q_OBJECT

public:
    ArmyBoard();

    void present(const Strings& sides, const std::vector<UnitView>& units,
                 const QString& letters = {}, const SideNotes& notes = {});
    void setColours(const SideColours& colours);

    const SideColours& colours() const { return colours_; }

    void setPicked(const Picked& picked);

    const Picked& picked() const { return picked_; }

    const BoardModel& lines() const { return *model_; }

    QSize minimumSizeHint() const override;

Q_SIGNALS:
    /// With Shift it `joins` those picked.
    void unitClicked(adjutant::UnitId unit, bool joins);
    void cardAsked(adjutant::UnitId unit);
    /// For a number of a unit, or with 0 of a side. `stat` is its name, if it has a column.
    void changeAsked(adjutant::UnitId unit, const QString& side, const QString& stat,
                     const QPoint& global);
    /// For the heading of a side or, with no name, of the game.
    void sideAsked(const QString& side);
    /// For a heading with no leader.
    void formationAsked(const QString& side, const QString& corps, const QString& division);

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    void askCard(const QModelIndex& index);
    /// False where no number stands.
    bool askChange(const QPoint& at);
    void toggle(const QModelIndex& heading);
    void fitRows();

    BoardModel* model_;
    LinePainter* painter_;
    Picked picked_;
    SideColours colours_;
};

} // namespace adjutant::ui
