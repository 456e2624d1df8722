#pragma once

#include "core/charts/own/play/house_board.h"
#include "core/game/entry.h"
#include "core/units/unit_list.h"
#include "core/view/seat.h"
#include "core/view/unit_view.h"

namespace adjutant {

class Game;

/// How much a viewer knows of a unit.
enum class Sight {
    None, ///< A hidden unit of another side.
    Name, ///< The enemy under fog.
    Open, ///< The enemy under fog, but in a battle that everybody watches.
    Full,
};

/// What the entries add up to: the units, and whatever is in progress.
class AbstractBoard : public own::HouseBoard {
public:
    virtual std::unique_ptr<AbstractBoard> clone() const = 0;

    /// Applies the stored effects of `version`, which is `entry` or the amendment that replaces it.
    void apply(const Entry& entry, const Entry& version);

    /// In the order in which they take their turns.
    Strings sides() const { return inOrder(listedSides(), order_); }

    std::string movingSide() const override;
    std::string opponentOf(const std::string& side) const override;

    /// Without those that have nothing on the table by that turn, as long as two are left.
    virtual Strings sidesInTurn(int /*turn*/, const std::optional<Clock>& /*clock*/) const {
        return sides();
    }

    /// The notes that are due at some time, and have not been struck off.
    const std::set<EntryNumber>& reminders() const { return reminders_; }

    /// Whether the order of battle had it at the start: it is no detachment, and has left only by a
    /// merger.
    bool isOfStart(UnitId id) const {
        return !detached_.contains(id) &&
               (merged_.contains(id) || (unit(id) && !unit(id)->removed));
    }

    /// Adds what the rules say of a unit. Called only for a viewer who may know all of it.
    virtual void describe(const Game& /*game*/, Sight /*sight*/, Depth /*depth*/,
                          UnitView& /*view*/) const {}

    /// "back 8", facing away", in the turn in which a result has moved it so.
    virtual std::string retreatOf(const Game& /*game*/, UnitId /*id*/) const { return {}; }

    /// What the first of these units is, and who is with it, for the umpire or its owner.
    virtual std::string partyText(const Game& game, const UnitIds& party) const;

    /// Only the sides whose figures the viewer may know.
    virtual std::vector<SideTotals> totals(const Game& /*game*/, const Viewer& /*viewer*/) const {
        return {};
    }

    /// Refuses charts that lack something that the game still uses.
    virtual Result<> checkChartsFit(const Game& /*game*/, const ChartSetPtr& /*charts*/) const {
        return {};
    }

protected:
    virtual void applyEffects(const Entry& entry, const Entry& version) = 0;
    /// In the order of the order of battle.
    virtual Strings listedSides() const = 0;

private:
    void followOrder(const Entry& entry);
    void applyMove(const Entry& entry, const Entry& version);

    bool hasPhases_ = false;
    Strings order_;
    /// A new order of play waits for the next turn, so that no side misses one.
    Strings nextOrder_;
    int turn_ = 1;
    std::set<EntryNumber> reminders_;
    std::set<UnitId> detached_;
    std::set<UnitId> merged_;
    /// None before the first change of phase.
    std::optional<std::string> moving_;
};

} // namespace adjutant
