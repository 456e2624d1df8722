#pragma once

#include "core/rules/republic/charts/chart.h"
#include "core/rules/republic/rulings/owed.h"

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
    virtual bool restsOnWhatIsSeen(const Charts& charts, const Board& board,
                                   const effect::Waive& check, const IsSeen& isSeen) const = 0;

    virtual std::vector<Effect> phaseBegins(const Moment& /*moment*/) const { return {}; }

    /// Called for the unit that led a ruling.
    virtual void answered(const Board& /*board*/, Unit& /*unit*/) const {}
};

/// A chart on which two sides fight rounds, an entry each, and share out their hits.
class FoughtInRounds {
public:
    struct State {
        int rounds = 0;
        bool goesOn = false;
        bool breakthrough = false;
    };

    virtual ~FoughtInRounds() = default;
    virtual State stateAfter(const Outcome& outcome) const = 0;
    virtual Situation nextRound(const Ruled& ruled) const = 0;
    virtual Situation breakthrough(const Ruled& ruled) const = 0;
    /// A new fight, with those choices of the last that are likely to hold.
    virtual Situation afresh(const Situation& last) const = 0;
    /// Makes the request stop after one round.
    virtual void stopAfterRound(Request& request) const = 0;
    /// Whether the round starts where the earlier one left those who are no units.
    virtual bool followsOn(const Ruled& earlier, const Request& request) const = 0;
    virtual Spreads spreadsOf(const Charts& charts, const Request& request,
                              const Dice& dice) const = 0;
    /// The reasons as far as the cells read, without what befell the first unit of a side.
    virtual Trace traceOfScores(const Charts& charts, const Request& request,
                                const Dice& dice) const = 0;
    /// What the side's first unit took, with morale hits past demoralized counted as panic hits.
    virtual Hits hitsOn(const Ruled& ruled, Role side) const = 0;
};

/// Null if the chart lacks the facet.
template <class Facet>
const Facet* facet(const Chart* chart) {
    return dynamic_cast<const Facet*>(chart);
}

} // namespace adjutant::republic
