#pragma once

#include "core/view/scoreboard.h"
#include "core/view/side_colour.h"

#include <QWidget>

#include <map>

class QGridLayout;

namespace adjutant::ui {

class ChartGrid;
class ContenderCard;

/// A card for each side, with its bars, over a line for each round.
class ScoreboardView : public QWidget {
    Q_OBJECT

public:
    ScoreboardView();

    void present(const Scoreboard& board, const SideColours& colours);
    /// Frames this die, in place of the one that is due.
    void markDie(std::size_t die);

Q_SIGNALS:
    void diePicked(std::size_t die);

private:
    void showLines(const std::vector<ScoreLine>& lines);

    QGridLayout* cardGrid_;
    std::vector<ContenderCard*> cards_;
    ChartGrid* table_;
    std::map<CellRef, ScoreCell> cells_;
};

} // namespace adjutant::ui
