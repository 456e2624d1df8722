#pragma once

#include "core/charts/facets.h"
#include "core/rules/republic/charts/chart.h"
#include "core/rules/republic/rulings/owed.h"
#include "core/rules/republic/rulings/share.h"

// What only some charts have.
namespace adjutant::republic {

/// A chart that the rules demand of some units.
class Demanded {
public:
    using IsSeen = std::function<bool(const Unit&)>;

    virtual ~Demanded() = default;
    /// The caller makes each due in the chart's phase.
    virtual std::vector<Check> owed(const Charts& charts, const Board& board) const = 0;
    /// Whether the check would be owed even without what has befallen unseen units.
    virtual bool restsOnWhatIsSeen(const Charts& charts, const Board& board, const Demand& check,
                                   const IsSeen& isSeen) const = 0;

    virtual std::vector<Effect> phaseBegins(const Moment& /*moment*/) const { return {}; }

    /// Called for the unit that led a ruling.
    virtual void answered(const Board& /*board*/, Unit& /*unit*/) const {}
};

/// The assault, as Republic's board, cards and story need to know it.
class Melee : public FoughtInRounds, public SharedOut {
public:
    struct State {
        int rounds = 0;
        bool goesOn = false;
        bool breakthrough = false;
    };

    virtual State stateAfter(const Outcome& outcome) const = 0;
    /// Whether the round starts where the earlier one left those who are no units.
    virtual bool followsOn(const Ruled& earlier, const Request& request) const = 0;
    /// What the side's first unit took, with morale hits past demoralized counted as panic hits.
    virtual Hits hitsOn(const Ruled& ruled, Part side) const = 0;
};

} // namespace adjutant::republic
