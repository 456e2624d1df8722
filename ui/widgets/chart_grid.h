#pragma once

#include "core/charts/display.h"
#include "core/dice/trace.h"

#include <QTableWidget>

namespace adjutant::ui {

/// A table of the chart, with the path of a result drawn on it. Headings are cells like any other.
class ChartGrid : public QTableWidget {
    Q_OBJECT

public:
    explicit ChartGrid(const QString& name, DisplayTable table = {});

    void setTable(DisplayTable table);

    const DisplayTable& table() const { return table_; }

    /// Points in other tables are passed over.
    void setPath(const std::vector<PathPoint>& path);
    /// Lights the headings and cells that stand for the present choices.
    void setChosen(std::vector<CellRef> cells);
    /// Tints cells: blue towards 1, red towards -1.
    void setHeat(std::map<CellRef, double> heat);

    double heatAt(const CellRef& ref) const { return heat_.contains(ref) ? heat_.at(ref) : 0; }

    /// Row height, in lines of text.
    void setRowScale(double lines);

    const DisplayCell& cellAt(const QModelIndex& index) const {
        return table_.at(index.row()).at(index.column());
    }

    QModelIndex indexOf(const CellRef& ref) const;
    std::optional<Mark> markAt(const CellRef& ref) const;

    bool isChosen(const CellRef& ref) const { return std::ranges::count(chosen_, ref) > 0; }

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
    void spreadColumns();
    void askCorrection(const QModelIndex& index);

    DisplayTable table_;
    std::vector<PathPoint> path_;
    std::vector<CellRef> chosen_;
    std::map<CellRef, double> heat_;
    std::vector<int> leastWidths_;
    double rowScale_ = 1.7;
};

} // namespace adjutant::ui
