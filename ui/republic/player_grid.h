#pragma once

#include "core/game/rolls/rulings.h"
#include "core/rules/republic/units/unit.h"
#include "ui/game/panel.h"

class QTableWidget;

namespace adjutant::ui {

class BigButton;
class ChoiceRow;
class DieRow;

/// One player's rallies or maneuvers, a row a unit. Each die moves on to the next unit.
class PlayerGrid : public Panel {
    Q_OBJECT
public:
    explicit PlayerGrid(GameDocument& document);

    void choose(const ChartId& chart);

protected:
    void build(QVBoxLayout& body) override;
    void refresh() override;
    void keyPressEvent(QKeyEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// Side and name.
    using Player = std::pair<std::string, std::string>;

    void followPhase();
    void listPlayers();
    void fillRow(int row, const republic::Unit& unit);
    void askForDie();
    void setDieRow(int row);
    /// Steps a modifier, or in any other column gives the row the next die.
    void press(int row, int column);
    void enter(Die die);
    void rollAll();
    void moveOn();
    void returnToUndoneRow();
    /// Amends the unit's roll of this phase with `change`.
    void amendRow(EntryNumber number, const std::function<void(Reopened&)>& change);
    std::optional<EntryNumber> entryOf(UnitId id) const;
    Request requestOf(UnitId id);

    /// Those on which units roll one after another, in the order of play.
    std::vector<const Chart*> charts_;
    const Chart* chart_ = nullptr;
    std::vector<Player> players_;
    Player player_;
    std::optional<Moment> moment_;
    EntryNumber lastSeen_{};
    UnitIds rows_;
    /// Whose die is next, or -1. Ticks are set elsewhere without moving it.
    int dieRow_ = -1;
    std::map<UnitId, Request> requests_;
    ChoiceRow* chartRow_ = nullptr;
    ChoiceRow* playerRow_ = nullptr;
    QTableWidget* table_ = nullptr;
    DieRow* dice_;
    BigButton* rollAll_;
    Roller roller_;
};

} // namespace adjutant::ui
