#pragma once

#include "core/base/ids.h"
#include "core/tables/chart_set.h"

#include <QWidget>

#include <vector>

namespace adjutant::ui {

/// The phases of the turn or the stages of a battle, in a row; where there is no room, only the
/// present one. A phase is a button for its chart. The stages are only a line of progress.
class PhaseSteps : public QWidget {
    Q_OBJECT

public:
    struct Step {
        QString name;
        bool isPresent = false;
        /// Empty where a click has nothing to show.
        ChartId chart;

        bool operator==(const Step&) const = default;
    };

    PhaseSteps();

    void present(std::vector<Step> steps);
    /// Empty for one that has no room.
    QRect areaOf(std::size_t step) const;

Q_SIGNALS:
    void chartAsked(const adjutant::ChartId& chart);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    const Step* buttonAt(QPoint at) const;

    std::vector<Step> steps_;
    QPoint pointer_;
};

} // namespace adjutant::ui
