#pragma once

#include "core/eia/charts/battle.h"

#include <QWidget>

class QLabel;
class QProgressBar;

namespace adjutant::ui {

class ChartGrid;

/// One army in a day of battle: strength and morale as bars, and the table that it rolls on.
class ArmyStatus : public QWidget {
    Q_OBJECT
public:
    /// Takes the grid.
    ArmyStatus(eia::Role role, ChartGrid* table);

    /// `path` holds the cells read by the latest dice.
    void present(const eia::Day& day, const eia::Battle& battle,
                 const std::vector<PathPoint>& path);

private:
    void showCombat(const eia::Engagement& rules, const eia::DayState& state,
                    const std::vector<PathPoint>& path);
    void showPursuit(const eia::Day& day, const eia::DayState& state);

    eia::Role role_;
    QLabel* title_;
    QProgressBar* strength_;
    QProgressBar* morale_;
    QLabel* aim_;
    ChartGrid* table_;
};

} // namespace adjutant::ui
