#pragma once

#include "ui/chart/roll_model.h"

class QFormLayout;

namespace adjutant::ui {

class ChartGrid;

/// The choices, modifiers and table of the model's chart as it is now; or else the choice of dice.
class RollForm : public QWidget {
    Q_OBJECT

public:
    explicit RollForm(RollModel& model);

    bool isFor(const RollModel& model) const {
        return charts_ == model.charts() && chart_ == model.query().chart;
    }

    /// Under the form's own rows, and over the table.
    void addRow(const QString& caption, QWidget* control);
    void refresh(const std::vector<PathPoint>& path);

Q_SIGNALS:
    void correctionAsked(const adjutant::CellRef& cell, const QRect& globalArea);

private:
    using Given = std::string own::Query::*;

    void addDice();
    void addChoices(const own::Scale& scale, Given given);
    void addFigure(const own::Scale& scale, Given given);
    void addModifiers(const own::Chart& chart);
    QWidget* makeGrid(const own::Chart& chart);

    RollModel& model_;
    /// Keeps alive the chart that the controls point into.
    ChartSetPtr charts_;
    ChartId chart_;
    QFormLayout* form_;
    ChartGrid* grid_ = nullptr;
    std::vector<std::function<void()>> refreshers_;
};

} // namespace adjutant::ui
