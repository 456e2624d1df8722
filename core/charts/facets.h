#pragma once

// What only some charts have.

#include "core/charts/chart.h"

namespace adjutant {

/// A chart on which two sides fight rounds, an entry each.
class FoughtInRounds {
public:
    virtual ~FoughtInRounds() = default;
    /// The fights that go on, each by the entry of its last round.
    virtual std::vector<std::pair<EntryNumber, std::string>>
    openFights(const UnitList& board) const = 0;
    /// Makes the request stop after one round.
    virtual void stopAfterRound(Request& request) const = 0;
};

/// One step in sharing a result out: "1B to Georgia", "2P on every unit".
struct ShareOffer {
    std::string caption;
    /// Empty for a step that cannot be taken now, which keeps its place.
    Sharing sharing;
};

/// A chart whose result the owner of several units may share among them.
class SharedOut {
public:
    virtual ~SharedOut() = default;
    virtual Workings workingsOf(const ChartSet& charts, const Request& request,
                                const Dice& dice) const = 0;
    /// The reasons without what befell the first unit of a side, who no longer takes it all.
    virtual Trace reasonsOnceShared(const ChartSet& charts, const Request& request,
                                    const Dice& dice) const = 0;
    /// Refuses shares that do not add up.
    virtual Result<> checkSharing(const Ruled& ruled) const = 0;
    virtual std::vector<ShareOffer> shareOffers(const UnitList& board,
                                                const Ruled& ruled) const = 0;
};

/// Null if the chart lacks the facet.
template <class Facet>
const Facet* facet(const Chart* chart) {
    return dynamic_cast<const Facet*>(chart);
}

template <class Facet>
const Facet* facet(const ChartPtr& chart) {
    return facet<Facet>(chart.get());
}

} // namespace adjutant
