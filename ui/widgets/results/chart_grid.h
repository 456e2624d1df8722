#pragma once

#include "core/dice/face.h"
#include "core/dice/trace.h"
#include "core/tables/display.h"

#include <QTableWidget>

namespace adjutant::ui {

/// A table of the chart, with the path of a result drawn on it. Headings are cells like any other.
class ChartGrid : public QTableWidget {
    Q_OBJECT

public:
    explicit ChartGrid(const QString& name, DisplayTable table = {});

    /// The last cell of a short row reaches to the end.
    void setTable(DisplayTable table);

    const DisplayTable& table() const { return table_; }

    /// Points in other tables are passed over.
    void setPath(const std::vector<PathPoint>& path);
    /// Lights the headings and cells that stand for the present choices. Other rows recede.
    void setChosen(std::vector<CellRef> cells);
    /// These recede too.
    void setFaint(std::vector<CellRef> cells);
    /// Tints cells: blue towards 1, red towards -1.
    void setHeat(std::map<CellRef, double> heat);

    double heatAt(const CellRef& ref) const { return heat_.contains(ref) ? heat_.at(ref) : 0; }

    /// Tints each cell by how hard its result is.
    void setHarm(const std::function<Harm(const DisplayCell&)>& harmIn);
    /// Written under the row of the path, between its ends.
    void setShiftLabel(const QString& label);
    /// Row height, in lines of text, where there is room for it.
    void setRowScale(double lines);

    const DisplayCell& cellAt(const QModelIndex& index) const {
        const auto& row = table_.at(index.row());
        return row.at(std::min<std::size_t>(index.column(), row.size() - 1));
    }

    QModelIndex indexOf(const CellRef& ref) const;
    std::optional<Mark> markAt(const CellRef& ref) const;

    bool isChosen(const CellRef& ref) const { return std::ranges::count(chosen_, ref) > 0; }

    /// Whether another row, or else another column, is chosen.
    bool recedes(const CellRef& ref) const;

    Harm harmAt(const CellRef& ref) const { return harm_.contains(ref) ? harm_.at(ref) : Harm{}; }

    QSize sizeHint() const override;

    QSize minimumSizeHint() const override { return sizeHint(); }

Q_SIGNALS:
    void picked(const adjutant::CellRef& cell);
    /// F2 or the context menu: the user wants to put this value right.
    void correctionAsked(const adjutant::CellRef& cell, const QRect& globalArea);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    void measure();
    void spread();
    void askCorrection(const QModelIndex& index);

    DisplayTable table_;
    std::vector<PathPoint> path_;
    std::vector<CellRef> chosen_;
    std::vector<CellRef> faint_;
    std::map<CellRef, double> heat_;
    std::map<CellRef, Harm> harm_;
    QString shiftLabel_;
    std::vector<int> leastWidths_;
    std::vector<int> leastHeights_;
    std::vector<int> mostHeights_;
    double rowScale_ = 1.7;
};

} // namespace adjutant::ui
